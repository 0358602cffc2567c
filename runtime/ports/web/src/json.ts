import {FlipsheetError, quoted} from './error.js';

/** A value of a JSON text, whose errors name its place. A key that is not there fails only when it is read. */
export class Value {
  constructor(private readonly value: unknown, private readonly owner?: Value, readonly key: string | number = '') {}

  static parse(text: string): Value {
    if (typeof text !== 'string') throw new FlipsheetError(`an atlas is read from its text, not from ${typeof text}`);
    try {
      return new Value(JSON.parse(text.replace(/^\uFEFF/, '')));
    } catch (cause) {
      throw new FlipsheetError(`this is not JSON: ${(cause as Error).message}`, {cause});
    }
  }

  get present(): boolean { return this.value !== undefined && this.value !== null; }
  get isList(): boolean { return Array.isArray(this.value); }
  get isObject(): boolean { return this.present && typeof this.value === 'object' && !this.isList; }

  get(key: string): Value {
    if (this.present && !this.isObject) this.expected('an object');
    return new Value((this.value as Record<string, unknown> | undefined)?.[key], this, key);
  }

  /** None when it is not there. */
  items(): Value[] {
    if (this.present && !this.isList) this.expected('a list');
    return ((this.value ?? []) as unknown[]).map((item, index) => new Value(item, this, index));
  }

  members(): Value[] {
    if (!this.isObject) this.expected('an object');
    return Object.keys(this.value as object).map(key => this.get(key));
  }

  text(otherwise?: string): string {
    const value = this.value ?? otherwise;
    return typeof value === 'string' ? value : this.expected('text');
  }

  flag(): boolean {
    const value = this.value ?? false;
    return typeof value === 'boolean' ? value : this.expected('true or false');
  }

  number(least: number, most: number, otherwise?: number): number {
    const value = this.value ?? otherwise;
    if (typeof value === 'number' && value >= least && value <= most) return value;
    return this.expected(`a number from ${least} to ${most}`);
  }

  integer(least: number, most: number, otherwise?: number): number {
    const value = this.number(least, most, otherwise);
    return Number.isInteger(value) ? value : this.expected('a whole number');
  }

  /** Checks that it is a list of `count` items, and gives a function that fetches them. */
  tuple(count: number): (index: number) => Value {
    const list = this.value;
    if (!Array.isArray(list) || list.length !== count) this.expected(`a list of ${count} numbers`);
    return index => new Value(list[index], this, index);
  }

  /** What its text names. */
  lookUp<Item>(items: ReadonlyMap<string, Item>, kind: string, name = this.text()): Item {
    return items.get(name) ?? this.fail(`the atlas has no ${kind} named ${quoted(name)}`);
  }

  fail(reason: string): never {
    throw new FlipsheetError(`${this.place().slice(1)}: ${reason}`);
  }

  private expected(what: string): never {
    this.fail(this.present ? `it must be ${what}` : 'it is missing');
  }

  private place(): string {
    if (!this.owner) return '';
    return this.owner.place() + (typeof this.key === 'number' ? `[${this.key}]` : `.${this.key}`);
  }
}
