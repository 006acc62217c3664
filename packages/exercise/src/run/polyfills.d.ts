// These packages stand in for Node's own modules, and bring no types.
declare module 'events/events.js' {
  export default class EventEmitter {
    on(name: string, listener: (...values: never[]) => unknown): this;
    once(name: string, listener: (...values: never[]) => unknown): this;
    emit(name: string, ...values: unknown[]): boolean;
    listenerCount(name: string): number;
  }
}

declare module 'path-browserify' {
  const path: { resolve(...parts: string[]): string };
  export default path;
}
