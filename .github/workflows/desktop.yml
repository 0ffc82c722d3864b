name: Desktop
on: [push, pull_request]

jobs:
  electron:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      - run: node node_modules/electron/install.js
      - run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} npm test -- test/hosts/desktop.test.ts test/hosts/electron.test.ts
      - run: npm run installers
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: |
            dist/*.exe
            dist/*.deb
