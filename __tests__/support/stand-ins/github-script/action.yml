name: Stand-in for actions/github-script
description: Runs a script as the body of an async function, with `require`.
inputs:
  script: { description: The script., required: true }
  github-token: { description: Has no effect., default: '' }
runs:
  using: node24
  main: index.cjs
