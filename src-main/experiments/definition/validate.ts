import type { ErrorObject } from 'ajv'
import { InputError } from '../../core/errors'
import type { JsonObject } from '../../core/json'
import { createUnknownNameError } from '../../core/unknown-name-error'

export type KeyPath = readonly (string | number)[]

export interface Violation {
  readonly path: KeyPath
  readonly message: string
}

const TYPE_NAMES: ReadonlyMap<string, string> = new Map([
  ['string', 'a text'],
  ['integer', 'a whole number'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['object', 'a set of keys and values']
])

/** `min_count` and `Min-Count` both mean `min-count`. */
export function normaliseKey(key: string): string {
  return key
    .trim()
    .toLowerCase()
    .replace(/[_\s]+/g, '-')
}

/** Coerces a scalar to a one-item list, between `500` and "500", and keys to their normal form. */
export function coerceToSchema(value: unknown, schema: JsonObject): unknown {
  const types = [schema.type ?? 'object'].flat()
  const hasOnlyType = (type: string): boolean => types.length === 1 && types[0] === type
  if (Array.isArray(value))
    return schema.items ? value.map((item) => coerceToSchema(item, schema.items as JsonObject)) : value
  if (hasOnlyType('array') || (types.includes('array') && typeof value === 'string' && !types.includes('string')))
    return coerceToSchema([value], schema)
  if (typeof value === 'object' && value !== null) {
    const { properties = {}, additionalProperties: valueSchema } = schema as Record<string, JsonObject | undefined>
    const entries = Object.entries(value).filter(([, item]) => item !== null && item !== undefined)
    return Object.fromEntries(
      entries.map(([key, item]) => {
        if (valueSchema) return [key, coerceToSchema(item, valueSchema)]
        const name = normaliseKey(key)
        return [name, Object.hasOwn(properties, name) ? coerceToSchema(item, properties[name] as JsonObject) : item]
      })
    )
  }
  const text = String(value).normalize('NFC').trim()
  if (hasOnlyType('integer') && /^\d+$/.test(text)) return Number(text)
  if (hasOnlyType('boolean') && /^(yes|no|on|off|true|false)$/i.test(text)) return /^(yes|on|true)$/i.test(text)
  if (schema.enum) return text.toLowerCase()
  return types.includes('string') && typeof value === 'number' ? text : value
}

function toViolation({ instancePath, keyword, params, message, parentSchema, data }: ErrorObject): Violation {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
  const key = path.findLast((name) => !/^\d+$/.test(name))
  const subject = key === undefined ? 'The file' : key === path.at(-1) ? `"${key}"` : `An entry of "${key}"`
  if (keyword === 'additionalProperties') {
    const name = String(params.additionalProperty)
    const error = createUnknownNameError('key', name, Object.keys(parentSchema?.properties as object))
    return { path: [...path, name], message: error.message }
  }
  if (keyword === 'enum') {
    const error = createUnknownNameError(key ?? 'value', String(data), params.allowedValues as string[])
    return { path, message: error.message }
  }
  if (keyword === 'required') return { path, message: `${subject} lacks "${String(params.missingProperty)}". Add it.` }
  if (keyword === 'pattern')
    return { path, message: `"${String(data)}" cannot name a file. Use letters, digits and hyphens.` }
  if (keyword !== 'type') return { path, message: `${subject} ${message?.replace('NOT', 'not')}.` }
  const expected = [params.type as string | string[]].flat().map((type) => TYPE_NAMES.get(type) ?? type)
  return { path, message: `${subject} must be ${expected.join(', or ')}.` }
}

export async function findSchemaViolation(value: unknown, schema: JsonObject): Promise<Violation | undefined> {
  const { Ajv } = await import('ajv')
  const ajv = new Ajv({ strict: false, verbose: true, validateSchema: false, meta: false, allErrors: true })
  const validate = ajv.compile(schema)
  if (validate(value)) return undefined
  // A misspelt key is the cause of the "missing" one.
  const errors = validate.errors ?? []
  return toViolation(errors.find(({ keyword }) => keyword === 'additionalProperties') ?? errors[0])
}

/** Coerces and validates `input` from a command line or a form, which has no line numbers. */
export async function parseWithSchema<Value>(input: unknown, schema: JsonObject): Promise<Value> {
  const value = coerceToSchema(input, schema)
  const violation = await findSchemaViolation(value, schema)
  if (violation) throw new InputError(violation.message)
  return value as Value
}
