/** Columns by name, or by index from 0. Whatever is left out is guessed. */
export interface Choice {
  label?: number | string;
  features?: (number | string)[];
  /** Whether columns of categories become 0/1 features. By default, only where there is no other feature. */
  categories?: boolean;
  /** Whether rows that look like totals are kept as data. */
  keepTotals?: boolean;
}
