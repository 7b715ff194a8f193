name: Stand-in for actions/upload-artifact
description: Copies one file into a folder of the artifact's name. A name that is taken is an error.
inputs:
  name: { description: The artifact's name., required: true }
  path: { description: The file., required: true }
  if-no-files-found: { description: Whether a missing file is an `error`., default: warn }
  overwrite: { description: Whether a name that is taken is freed first., default: 'false' }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FILE: ${{ inputs.path }}
        IF_MISSING: ${{ inputs.if-no-files-found }}
        OVERWRITE: ${{ inputs.overwrite }}
      run: |
        [ -e "$FILE" ] || [ "$IF_MISSING" = error ] || exit 0
        [ "$OVERWRITE" != true ] || rm -rf "${STAND_IN_ARTIFACTS:?}/${NAME:?}"
        mkdir "$STAND_IN_ARTIFACTS/$NAME"
        cp "$FILE" "$STAND_IN_ARTIFACTS/$NAME"
