import { CarpetError } from '@carpet/core';

const NO_FOLDER = 'its folder does not exist. Create the folder, or choose another path';
const DENIED = 'permission denied. Change the permissions, or choose another path';
const FULL = 'the disk is full. Free some space, or choose another disk';
const REASONS: Record<string, string> = {
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  EACCES: DENIED,
  EPERM: DENIED,
  ENOSPC: FULL,
  EDQUOT: FULL,
  EISDIR: 'it is a folder. Name a file',
  EROFS: 'the disk is read-only. Choose another path',
  EFBIG: 'the file is larger than this disk or a ulimit allows. Make a smaller output',
  ELOOP: 'its symbolic links go round in a circle. Choose another path',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one',
  EBADF: 'it is not open for writing',
};

/** A system error in plain words. */
export function writeFailure(name: string, cause: unknown): CarpetError {
  const { code, message } = cause as NodeJS.ErrnoException;
  const reason = REASONS[code ?? ''] ?? message;
  return new CarpetError('WRITE_FAILED', `cannot write ${name}: ${reason}.`, { cause });
}
