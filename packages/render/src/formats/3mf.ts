import type { Solid } from '@carpet/core';
import { type Batch, type Format, type Job, type Text, writeText } from '../job/job.js';
import type { Settings } from '../options/table.js';
import { jobOf } from '../parts/advice.js';
import { stepsTo } from '../parts/facets.js';
import { type Model, modelOf } from '../parts/part.js';
import { weld } from '../parts/weld.js';
import type { Scene } from '../scene/scene.js';

/** The triangles are held until the last vertex is written. The sponge of 243 fits. */
const LIMIT = { triangles: 2 ** 24, of: 'this 3MF', is: '2^23 faces of cells' };

const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const MODEL = '3D/3dmodel.model';

/** A zip of three files, as the 3MF core specification asks, in millimetres. */
export const threeMf: Format = {
  traits: ['part', 'plate', 'sponge'],
  prepare,
  solid: { traits: ['solid', 'part', 'mesh'], prepare },
};

function prepare(scene: Scene | Solid, settings: Settings): Job {
  const model = modelOf(scene, settings, LIMIT);
  return jobOf(model, ({ faces }) => ({ weldedFaces: faces }), zipped(model));
}

async function* zipped(model: Model): AsyncGenerator<Batch> {
  const { Zip, ZipDeflate } = await import('fflate/browser');
  const files = {
    '[Content_Types].xml': writeText(
      `${XML}<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>`,
      [],
      '</Types>',
    ),
    '_rels/.rels': writeText(
      `${XML}<Relationships xmlns="${PACKAGE}/relationships"><Relationship Id="model" Target="/${MODEL}" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>`,
      [],
      '</Relationships>',
    ),
    [MODEL]: writeText(
      `${XML}<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"><resources><object id="1" type="model"><mesh><vertices>\n`,
      [meshOf(model)],
      '</triangles></mesh></object></resources><build><item objectid="1"/></build></model>\n',
    ),
  };
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const [name, batches] of Object.entries(files)) {
    // A fixed date makes the same part the same file.
    const file = Object.assign(new ZipDeflate(name, { level: 1 }), { mtime: new Date(2000, 0) });
    zip.add(file);
    for (const { chunks, done } of batches) {
      for (const chunk of chunks) file.push(chunk);
      yield { chunks: ready.splice(0), done: name === MODEL ? done : 0 };
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  flagSizesAsLate(ready[ready.length - 1]);
  yield { chunks: ready, done: 1 };
}

/** fflate says that a file's sizes follow its data in the file's own header, but not in the directory. */
function flagSizesAsLate(directory: Uint8Array): void {
  const view = new DataView(directory.buffer, directory.byteOffset);
  // An entry is 46 bytes and its name.
  for (
    let at = 0;
    view.getUint32(at, true) === 0x02014b50;
    at += 46 + view.getUint16(at + 28, true)
  )
    directory[at + 8] |= 8;
}

function* meshOf({ body, cell, slice, gauges }: Model): Generator<Text> {
  // To a ten-thousandth of a cell or a slice, at any size.
  const unit = 10 ** Math.max(0, Math.ceil(4 - Math.log10(Math.min(cell, slice))));
  const rounded = (value: number): number => Math.round(value * unit) / unit;
  const [held, fresh]: [Int32Array[], number[]] = [[], []];
  let text = '';
  const welding = weld(body, {
    vertex(corner, at) {
      const [x, y, z] = gauges.map((gauge) =>
        gauge.lengthOf(gauge.start + stepsTo(gauge, ...corner) + 2 * stepsTo(gauge, ...at)),
      );
      text += `<vertex x="${rounded(x)}" y="${rounded(y)}" z="${rounded(z)}"/>\n`;
    },
    triangle: (a, b, c) => fresh.push(a, b, c),
  });
  for (const done of welding) {
    held.push(Int32Array.from(fresh.splice(0)));
    yield [text, done / 2];
    text = '';
  }
  text = '</vertices><triangles>\n';
  for (const [index, row] of held.entries()) {
    for (let i = 0; i < row.length; i += 3)
      text += `<triangle v1="${row[i]}" v2="${row[i + 1]}" v3="${row[i + 2]}"/>\n`;
    yield [text, (1 + index / held.length) / 2];
    text = '';
  }
}
