/** A list of integers that grows without boxing them. */
export class IntList {
  length: number = 0
  private items: Int32Array = new Int32Array(1024)

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length)
      larger.set(this.items)
      this.items = larger
    }
    this.items[this.length++] = value
  }

  /** Empties the list. The result is valid until the next `push`. */
  drain(): Int32Array {
    const items = this.items.subarray(0, this.length)
    this.length = 0
    return items
  }
}
