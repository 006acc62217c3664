packages:
  - packages/*
  - apps/*
  - bench
  - tests

# Its binary arrives as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
