# Publishes the site to GitHub Pages. In a fork, choose Settings > Pages > Source: GitHub Actions.
# For online rooms, set the repository's variable ROOMS_URL: see docs/teach/hosting.md.
name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 20
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - uses: actions/configure-pages@v5
        id: pages
      - run: make site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
          ROOMS_URL: ${{ vars.ROOMS_URL }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deployment
