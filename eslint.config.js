import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import vue from 'eslint-plugin-vue'
import ts from 'typescript-eslint'

/** Calls that create DuckDB objects which only the garbage collector would release. */
const UNMANAGED_DUCKDB_SELECTORS = [
  'ImportSpecifier[imported.name=/^DuckDBInstance(Cache)?$/]',
  'MemberExpression[object.name="DuckDBConnection"]',
  'CallExpression[callee.property.name=/^(prepare|stream)$/][arguments.length>0]',
  'CallExpression[callee.property.name=/^(streamAnd|startStream|startThen|createAppender|extractStatements)/]',
  'CallExpression[callee.property.name="start"][callee.object.name=/^(connection|database|reader|writer)$/]'
]
const UNMANAGED_DUCKDB = UNMANAGED_DUCKDB_SELECTORS.map((selector) => ({
  selector,
  message: 'This can keep a database open after close(). Use core/duckdb-database or core/duckdb-connection.'
}))

const PRIVATE_SCHEMA = ['Literal[value=/\\bstore\\.\\w/]', 'TemplateElement[value.raw=/\\bstore\\.(\\w|$)/]'].map(
  (selector) => ({ selector, message: 'Only src-main/workspace/ may name the schema store. Query a public view.' })
)

export default defineConfig(
  { ignores: ['out', 'dist', '.cache'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } }, rules: { 'no-undef': 'off' } },
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  { rules: { eqeqeq: 'error' } },
  {
    files: ['src-main/**/*.ts', 'src-renderer/**/*.{ts,vue}', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] }
  },
  // A later block replaces the selectors of an earlier one.
  {
    files: ['src-renderer/**/*.{ts,vue}', 'scripts/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', ...PRIVATE_SCHEMA] }
  },
  {
    files: ['src-main/**/*.ts'],
    ignores: ['src-main/core/duckdb-{connection,database}.ts'],
    rules: { 'no-restricted-syntax': ['error', ...PRIVATE_SCHEMA, ...UNMANAGED_DUCKDB] }
  },
  { files: ['src-main/workspace/**/*.ts'], rules: { 'no-restricted-syntax': ['error', ...UNMANAGED_DUCKDB] } },
  // In AssemblyScript such a literal is an exact 64-bit integer.
  { files: ['src-main/kernels/assembly/**'], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } }
)
