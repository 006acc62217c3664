export { createCells } from './cells.js';
export { captioned, elementsOf, find, make } from './dom.js';
export { createPlayer, type Player } from './player.js';
