name: Driftmend
on: pull_request
permissions:
  contents: read
  pull-requests: write
concurrency: driftmend-${{ github.event.pull_request.number }}
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: driftmend/driftmend@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }} # optional: finds contradictions
