export class Desk {
  constructor() {
    this.open = false;
  }
  mark() {}
}
