name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      # Foundry offers an update only when the manifest's version rises, whatever the tag says.
      - name: Check that the tag is the manifest's version
        run: |
          version="$(jq --raw-output .version system.json)"
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but system.json has version $version."
            exit 1
          fi
      - run: npm run release -- "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" dist/knack.zip dist/system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
