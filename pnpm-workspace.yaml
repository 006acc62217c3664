packages:
  - packages/*
  - apps/*
  - bench
  - tests

# Its binary arrives as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# It copied a whole file at each write, so a large global array took minutes to compile.
patchedDependencies:
  "@yowasp/clang": patches/yowasp-clang.patch
