// Builders of JSON Schemas that carry their TypeScript type. TypeBox does the same, but takes over 180 ms to import,
// and writes unions as `anyOf`, whose validation errors do not name the invalid key.
import type { JsonObject } from './json'

declare const VALUE_TYPE: unique symbol

/** A JSON Schema that accepts `Value`. The property exists only at compile time. */
export type Schema<Value> = JsonObject & { readonly [VALUE_TYPE]?: Value }
export type Infer<Type extends Schema<unknown>> = Exclude<Type[typeof VALUE_TYPE], undefined>

type Shape = Readonly<Record<string, Schema<unknown>>>
type InferShape<Properties extends Shape> = { readonly [Key in keyof Properties]: Infer<Properties[Key]> }

export function string(description?: string): Schema<string> {
  return { type: 'string', minLength: 1, description }
}

export function boolean(description: string): Schema<boolean> {
  return { type: 'boolean', description }
}

export function integer(minimum: number, description?: string, maximum: number = 1e9): Schema<number> {
  return { type: 'integer', minimum, maximum, description }
}

export function enumOf<const Value extends string>(values: readonly Value[], description?: string): Schema<Value> {
  return { type: 'string', enum: values, description }
}

export function array<Item>(items: Schema<Item>, description?: string): Schema<readonly Item[]> {
  return { type: 'array', items, description }
}

export function object<Properties extends Shape, Key extends keyof Properties & string = never>(
  properties: Properties,
  required: readonly Key[] = []
): Schema<Partial<InferShape<Properties>> & Pick<InferShape<Properties>, NoInfer<Key>>> {
  return { type: 'object', additionalProperties: false, required, properties }
}

/** Accepts a string in place of the object. */
export function orString<Value>(schema: Schema<Value>): Schema<string | Value> {
  return { ...schema, type: ['string', 'object'] }
}
