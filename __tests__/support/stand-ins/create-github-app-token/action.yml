name: Stand-in for actions/create-github-app-token
description: Gives the "private key" back as the token, so that a test chooses it.
inputs:
  app-id:
    description: Unused.
  private-key:
    description: The token to give.
  permission-contents:
    description: Unused.
  permission-pull-requests:
    description: Unused.
outputs:
  token:
    description: The App's token.
    value: ${{ inputs.private-key }}
runs:
  using: composite
  steps:
    - shell: bash
      run: 'true'
