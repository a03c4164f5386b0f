import { refuse, strictInstances } from "../core/strict.js";

/** A scene's grid: gridless (type 0) or square (type 1). */
export class Grid {
  constructor({ type, size, distance, units }) {
    Object.assign(this, { type, size, distance, units });
  }
  get isGridless() {
    return this.type === 0;
  }

  /** Points are in pixels and elevation is in grid units. On squares a diagonal step counts as one. */
  measurePath(waypoints) {
    if (this.type > 1 || game.system.grid?.diagonals) refuse("only plain square and gridless scenes are measured.");
    const points = waypoints.map(({ x, y, elevation = 0 }) => [
      x / this.size,
      y / this.size,
      elevation / this.distance,
    ]);
    const result = { distance: 0, spaces: 0, euclidean: 0 };
    points.slice(1).forEach((to, index) => {
      const sides = (snap) => to.map((value, axis) => Math.abs(snap(value) - snap(points[index][axis])));
      result.euclidean += Math.hypot(...sides(Number)) * this.distance;
      if (!this.isGridless) result.spaces += Math.max(...sides(Math.floor));
    });
    result.distance = this.isGridless ? result.euclidean : result.spaces * this.distance;
    return result;
  }
}

strictInstances(Grid);
