name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # For npm's trusted publishing, which needs no token.
  id-token: write

jobs:
  release:
    # A maintainer switches this on with a repository variable. See docs/releases.md.
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          # Trusted publishing needs npm 11.5.1 or later, which comes with this Node.
          node-version: 24
          package-manager-cache: false
      - run: npm run build
      # With changesets pending, this opens a pull request that versions them. Without, it publishes.
      - uses: changesets/action@v1
        with:
          version: npm run version-packages
          publish: bash .github/publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
