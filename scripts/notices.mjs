import fs from 'node:fs';

/**
 * The licences of the packages that these modules come from.
 * @param {Iterable<string>} files
 * @returns {string}
 */
export function noticesOf(files) {
  const folders = [...files].flatMap(
    (file) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/')) ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const {
      name,
      version,
      license,
      homepage = '',
    } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
    const texts = fs
      .readdirSync(folder)
      .filter((file) => /^licen/i.test(file))
      .map((file) => fs.readFileSync(`${folder}/${file}`, 'utf8').trim());
    return [`${name} ${version} (${license}) ${homepage}`.trim(), ...texts].join('\n\n');
  });
  return `${notices.sort().join(`\n\n${'='.repeat(72)}\n\n`)}\n`;
}
