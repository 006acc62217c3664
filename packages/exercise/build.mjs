// The compiler leaves out the files in other languages. An app's bundler embeds them from here.
import fs from 'node:fs';

fs.cpSync('src', 'dist', { recursive: true, filter: (file) => !file.endsWith('.ts') });
