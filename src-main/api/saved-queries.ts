export * from '../workspace/saved-queries'
