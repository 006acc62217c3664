// The range in `engines`. Other versions lack `process.getBuiltinModule`, or cannot `require` a module.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `carpet: this is Node ${process.versions.node}. Install Node 22.12 or later, or 20.19 or a later 20.`,
  );
  process.exit(2);
}
