# Runs every check, and publishes the site that they have tested. In the repository's settings, the
# source of Pages must be "GitHub Actions".
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The versions are pinned here, and not in a rust-toolchain.toml, which would make every other machine
    # download this Rust too. package-lock.json pins the linters for JavaScript.
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
      LINTERS: actionlint=1.7.12 mypy=2.3.0 ruff=0.16.9 shellcheck=0.9.0 verapdf=1.31.79
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - name: Install the linters
        run: |
          read -r -a linters <<<"$LINTERS"
          "$CONDA/bin/conda" create --quiet --yes --prefix "$RUNNER_TEMP/linters" --override-channels -c conda-forge "${linters[@]}"
          echo "$RUNNER_TEMP/linters/bin" >>"$GITHUB_PATH"
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
