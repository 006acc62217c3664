// Frames are streamed to ffmpeg. It writes a temporary file, since it puts the index first by seeking.
import type { ChildProcess } from 'node:child_process';
import { CarpetError, type Words } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { forecast } from '../job/cost.js';
import { advise, type Batch, type Format } from '../job/job.js';
import { children, fs, paths, temporaryFolder } from '../job/node.js';
import { isOpaque } from '../options/color.js';
import { clash, tooLarge } from '../options/refuse.js';
import type { Settings } from '../options/table.js';
import { type Frames, framesOf } from '../pixels/animation.js';
import { painting } from '../pixels/rgba.js';

/** A frame of 8K. No level of H.264 allows many more pixels. */
const MAX_SIDE = 8192;

/** H.264 video, as slides, phones and browsers play it. */
export const mp4: Format = {
  traits: ['picture', 'pixels', 'frames'],
  prepare(scene, settings) {
    checkVideo(settings);
    const frames = framesOf(scene, settings);
    const { width, height, count } = frames;
    const wayOut = words`Use a smaller {canvas} or {width}`;
    if (Math.max(width, height) > MAX_SIDE)
      tooLarge(`a video of ${width} × ${height} pixels`, `${MAX_SIDE} a side`, wayOut);
    let [folder, ffmpeg]: [string?, ChildProcess?] = [];

    async function* batches(): AsyncGenerator<Batch> {
      yield forecast({ ...frames.work, videoPixels: width * height * count }, wayOut);
      yield advise(unplayable(width, height));
      folder = temporaryFolder();
      const file = paths().join(folder, 'video.mp4');
      ffmpeg = children().spawn(process.env.FFMPEG || 'ffmpeg', [...argumentsFor(frames), file], {
        stdio: ['pipe', 'ignore', 'pipe'],
      });
      yield* feed(ffmpeg, frames);
      if (!fs().statSync(file, { throwIfNoEntry: false })?.size)
        throw new CarpetError(
          'WRITE_FAILED',
          'ffmpeg ended, but wrote no video. Check that FFMPEG names a working ffmpeg.',
        );
      for await (const chunk of fs().createReadStream(file)) yield { chunks: [chunk], done: 1 };
    }
    function close(): void {
      ffmpeg?.kill('SIGKILL');
      if (folder) fs().rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
    return { width: width + (width % 2), height: height + (height % 2), batches: batches(), close };
  },
};

/** Windows' own decoder is the narrowest of the common ones. H.264 itself has no level much above it. */
function unplayable(width: number, height: number): Words | undefined {
  const size = `a video of ${width} × ${height} pixels`;
  if (Math.min(width, height) < 47)
    return words`${size} is too small for some players, which need 48 a side. Use a larger {width} or {scale}.`;
  if (Math.max(width, height) <= 4096 && width * height <= 4096 * 2304) return undefined;
  return words`${size} is too large for many players, which stop at 4096 × 2304. Use a smaller {canvas} or {width}.`;
}

function checkVideo({ animate, color, background, palette = [] }: Settings): void {
  if (!animate)
    clash('animate', words`an MP4 is an animation. Add {animate} zoom, or {animate} build.`);
  if ([color, background, ...palette].some((each) => each && !isOpaque(each)))
    clash('background', words`an MP4 has no transparency. Use opaque colours, or WebP.`);
}

function argumentsFor({ width, height, milliseconds }: Frames): string[] {
  const filters = [
    // Colour is stored for pairs of pixels, so an odd side repeats its last.
    `pad=${width + (width % 2)}:${height + (height % 2)}`,
    `fillborders=right=${width % 2}:bottom=${height % 2}:mode=smear`,
    // Without a GPU, Chromium is out by over 10 in blue with the matrix of BT.709. The file names
    // its matrix, or players would guess it from the size.
    'scale=out_color_matrix=bt601:flags=area+accurate_rnd',
    'format=yuv420p',
    // Newer versions take these tags from the frames, and not from the flags below.
    'setparams=colorspace=smpte170m:color_primaries=bt709:color_trc=iec61966-2-1:range=tv',
    'fps=25',
  ];
  return [
    `-loglevel error -f rawvideo -pixel_format rgba -video_size ${width}x${height} -framerate 1000/${milliseconds} -i -`,
    `-vf ${filters.join()} -c:v libx264 -crf 20 -movflags +faststart`,
    '-colorspace smpte170m -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv',
  ].flatMap((line) => line.split(' '));
}

/** One frame is painted while the last is written. */
async function* feed(
  ffmpeg: ChildProcess,
  { width, height, count, distinct, frame }: Frames,
): AsyncGenerator<Batch> {
  const ended = outcomeOf(ffmpeg);
  // A write fails only when ffmpeg has gone, and its exit says why.
  ffmpeg.stdin?.on('error', () => {});
  const buffers = [0, 1].map(() => new Uint8Array(4 * width * height));
  let writing: Promise<unknown> = Promise.resolve();
  for (let index = 0; index < count; index++) {
    const pixels = buffers[Math.min(index, distinct - 1) % 2];
    if (index < distinct)
      for (const done of painting(frame(index), pixels))
        yield { chunks: [], done: (index + done) / (count + 1) };
    if (await Promise.race([ended, writing])) break;
    writing = new Promise((written) => ffmpeg.stdin?.write(pixels, written));
  }
  ffmpeg.stdin?.end();
  const failure = await ended;
  if (failure) throw failure;
}

function outcomeOf(ffmpeg: ChildProcess): Promise<CarpetError | undefined> {
  let said = '';
  ffmpeg.stderr?.on('data', (text) => {
    said = (said + text).slice(-2000);
  });
  return new Promise((resolve) => {
    ffmpeg.on('error', (cause) => {
      const message = `an MP4 needs ffmpeg, which did not start: ${cause.message}.\nInstall it with "winget install ffmpeg", "brew install ffmpeg" or "apt install ffmpeg", or name the program in FFMPEG. GIF and WebP work without it.`;
      resolve(new CarpetError('FFMPEG_MISSING', message, { cause }));
    });
    ffmpeg.on('close', (status, signal) => {
      const reason =
        said.trim().split('\n').at(-1) || `it ended with ${signal ?? `status ${status}`}`;
      resolve(
        status === 0
          ? undefined
          : new CarpetError(
              'WRITE_FAILED',
              `ffmpeg failed: ${reason}.\nCheck that it has libx264, and room on the disk.`,
            ),
      );
    });
  });
}
