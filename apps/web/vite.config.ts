import { defineConfig } from 'vite';

// Relative addresses let the page be served from any path.
export default defineConfig({ base: './', build: { modulePreload: false } });
