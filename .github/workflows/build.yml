name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An app for Apple silicon, and one for Intel Macs. Each zip is named for its chip.
        os: [windows-latest, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install a virtual screen and fonts
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool xclip openbox x11-apps x11-utils x11-xserver-utils \
            xserver-xorg-video-dummy \
            fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
          echo LCR_NO_SKIPS=1 >> "$GITHUB_ENV"
      - if: runner.os == 'Linux'
        run: python build_scripts/run.py lint
      - run: python build_scripts/run.py test
      - if: runner.os == 'Linux'
        run: python build_scripts/run.py test -m sweep
      - run: python build_scripts/run.py test -m "real_window or installs"
      - run: python build_scripts/run.py build
      - name: Pack the Linux program, which an artifact or a download would leave unable to run
        if: runner.os == 'Linux'
        run: tar -czf dist/LeftRightCenter-linux.tar.gz -C dist LeftRightCenter
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.zip
            dist/LeftRightCenter.exe
            dist/*.tar.gz

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
