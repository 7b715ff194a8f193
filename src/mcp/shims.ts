// The bundle takes this for the SDK's own shims, through `paths` in tsconfig.json. Those carry a
// copy of Ajv, a quarter of the server's size, to check the answers to forms that no tool here sends.
export { default as process } from 'node:process';

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error('JSON Schema validation is not bundled: describe the input with zod');
  }
}
