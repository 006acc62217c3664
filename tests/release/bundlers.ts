// The installed libraries, bundled as servers and pages bundle them.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { nodeFileTrace } from '@vercel/nft';
import { buildSync } from 'esbuild';
import { build } from 'vite';
import webpack from 'webpack';

const SERVER = `
import { Carpet } from '@carpet/core';
import { save } from '@carpet/render';
save(new Carpet(6), 'out.png').then(() => save(new Carpet(6), 'out.webp'));`;

function entryIn(project, name, text) {
  fs.writeFileSync(join(project, name), text);
  return join(project, name);
}

/** What a deployment installs beside a bundle. */
function withModules(project, app) {
  fs.cpSync(join(project, 'node_modules'), join(app, 'node_modules'), { recursive: true });
  fs.rmSync(join(app, 'node_modules/@carpet'), { recursive: true });
}

const withEsbuild = (format, name, external) => (project, app) => {
  const entryPoints = [entryIn(project, 'server.mjs', SERVER)];
  const outfile = join(app, name);
  buildSync({
    entryPoints,
    outfile,
    format,
    external,
    bundle: true,
    minify: true,
    platform: 'node',
  });
  withModules(project, app);
  return name;
};

/** Each makes an app that stands alone in a folder, and gives the name of its script. */
export const SERVERS = {
  'esbuild, as CommonJS': withEsbuild('cjs', 'server.cjs', ['sharp']),
  'esbuild, as a module, with nothing external': withEsbuild('esm', 'server.mjs', []),
  async webpack(project, app) {
    const entry = entryIn(project, 'server.mjs', SERVER);
    const output = { path: app, filename: 'server.cjs' };
    const stats = await new Promise((resolve) =>
      webpack({ mode: 'production', target: 'node', entry, output }, (_, done) => resolve(done)),
    );
    if (stats.hasErrors() || stats.hasWarnings()) throw new Error(String(stats));
    withModules(project, app);
    return 'server.cjs';
  },
  async '@vercel/nft'(project, app) {
    const entry = entryIn(project, 'server.mjs', SERVER);
    for (const file of (await nodeFileTrace([entry], { base: project })).fileList) {
      fs.mkdirSync(dirname(join(app, file)), { recursive: true });
      fs.cpSync(join(project, file), join(app, file), { recursive: true });
    }
    return 'server.mjs';
  },
};

/** A page's script, as Vite builds it. Any warning is an error. */
export async function withVite(project, text) {
  const input = entryIn(project, 'page.js', text);
  const onwarn = (warning) => {
    throw new Error(warning.message);
  };
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, modulePreload: false, rollupOptions: { input, onwarn } },
  });
  return output[0].code;
}

export function forBrowser(project, contents, format = 'esm') {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: project },
    // For this platform, a Node import is an error.
    platform: 'browser',
    format,
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

export const gzipped = (text) => gzipSync(text).length;
