/**
 * A zod 4 schema from any copy of zod. With zod's own types here, a project on another version of zod would fail to
 * compile, after a long wait.
 */
export interface Schema<Output = unknown> {
  _zod: { input: unknown; output: Output };
}

export interface ObjectSchema extends Schema<object> {
  shape: object;
}

export interface EmptySchema extends ObjectSchema {
  _zod: { input: Record<string, never>; output: Record<string, never> };
}
