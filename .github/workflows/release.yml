# Moves the major tag, which users follow, to a release that passes CI. See docs/releasing.md.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

concurrency:
  group: release

jobs:
  ci:
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  # It can write, so it installs no package.
  move:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # the tag
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          fetch-depth: 2 # the parent is the commit that the workflows are pinned to
          persist-credentials: true # for the push
      - run: .ci/move-major-tag "$GITHUB_REPOSITORY" "$GITHUB_REF_NAME"
