/** A place in the tree of attempts, searches and map items. Ids count within it, so they do not depend on timing. */
export class Path {
  #steps = 0;
  #observations = 0;

  /** `sample` is the number of the map item that this place is in. */
  constructor(
    readonly id: string,
    readonly sample?: number,
  ) {}

  nextStep(): number {
    return this.#steps++;
  }

  nextObservation(): string {
    return `${this.id}#${this.#observations++}`;
  }

  child(name: string | number, sample = this.sample): Path {
    return new Path(`${this.id}/${name}`, sample);
  }
}
