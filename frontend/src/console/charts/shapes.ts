/** The names of the colours in console.css. */
export type Colour = 'placed' | 'paid' | 'held' | 'lost' | 'refused';

export interface Line {
  name: string;
  colour: Colour;
  values: (number | null)[];
}

export interface Bar {
  name: string;
  colour: Colour;
  value: number;
}
