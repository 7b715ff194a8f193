name: Stand-in for actions/checkout
description: Fetches one commit from the repository at STAND_IN_ORIGIN, without its history.
inputs:
  ref: { description: The commit or ref to check out., default: '${{ github.sha }}' }
  fetch-depth: { description: How many commits to fetch; 0 is all., default: '1' }
  persist-credentials: { description: Has no effect; the origin is a folder., default: 'true' }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        REF: ${{ inputs.ref || github.sha }}
        DEPTH: ${{ inputs.fetch-depth }}
      run: |
        git init -q -b unborn .
        git remote add origin "$STAND_IN_ORIGIN"
        if [ "$DEPTH" = 0 ]; then git fetch -q origin; else depth="--depth=$DEPTH"; fi
        git fetch -q --no-tags $depth origin "$REF"
        git checkout -q --detach FETCH_HEAD
