// Strips of cloth or paper, such as flags, ribbons and labels, laid anew in each frame. Each shows
// one picture of a shared canvas, so all of them take one draw call.

import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  SRGBColorSpace,
  Vector3,
} from "three";

export interface Picture {
  /** Pictures with the same key are the same, and are drawn once. */
  key: string;
  /** Draws from the origin, within the pictures' size. Returns the width, if it needed less. */
  draw(pen: CanvasRenderingContext2D): number | undefined;
}

/** A cut across a strip. Its light is 1 unless a fold shades it. */
export interface Section {
  readonly top: Vector3;
  readonly bottom: Vector3;
  light: number;
}

interface Layout {
  /** The most strips in a frame, and the most different pictures. */
  strips: number;
  pictures: number;
  /** A strip bends between so many pieces. */
  segments: number;
  /** Of a picture, in pixels. */
  width: number;
  height: number;
}

interface Drawn {
  row: number;
  width: number;
}

/** Empty pixels above and below a picture, so that it does not bleed into the next when shrunk. */
const GUTTER = 4;

function indicesOf({ strips, segments }: Layout): number[] {
  return Array.from({ length: strips * segments }, (_, piece) => {
    const first = 2 * (piece + Math.floor(piece / segments));
    return [first, first + 1, first + 2, first + 1, first + 3, first + 2];
  }).flat();
}

export class Strips {
  readonly object: Mesh;
  private readonly pen: CanvasRenderingContext2D;
  private readonly texture: CanvasTexture;
  /** The one that was shown longest ago comes first. */
  private readonly drawn = new Map<string, Drawn>();
  private readonly positions: BufferAttribute;
  private readonly uvs: BufferAttribute;
  private readonly lights: BufferAttribute;
  private readonly section: Section = { top: new Vector3(), bottom: new Vector3(), light: 1 };
  private laid = 0;

  constructor(
    private readonly layout: Layout,
    finish: MeshBasicMaterialParameters,
  ) {
    const canvas = document.createElement("canvas");
    canvas.width = layout.width;
    canvas.height = layout.pictures * (layout.height + 2 * GUTTER);
    // Kept in memory, so that the pictures outlive a reset of the GPU.
    this.pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    this.texture = new CanvasTexture(canvas);
    this.texture.colorSpace = SRGBColorSpace;
    this.texture.flipY = false;

    const points = 2 * layout.strips * (layout.segments + 1);
    const attribute = (size: number) =>
      new BufferAttribute(new Float32Array(points * size), size).setUsage(DynamicDrawUsage);
    this.positions = attribute(3);
    this.uvs = attribute(2);
    this.lights = attribute(3);
    const geometry = new BufferGeometry()
      .setIndex(indicesOf(layout))
      .setAttribute("position", this.positions)
      .setAttribute("uv", this.uvs)
      .setAttribute("color", this.lights);
    const flat = { side: DoubleSide, forceSinglePass: true, fog: false, toneMapped: false };
    const material = { map: this.texture, vertexColors: true, ...flat, ...finish };
    this.object = new Mesh(geometry, new MeshBasicMaterial(material));
    this.object.frustumCulled = false;
    this.clear();
  }

  clear(): void {
    this.laid = 0;
    this.object.visible = false;
  }

  /** `cut` places each section, from 0 at the picture's left to 1. The aspect is the picture's. */
  lay(picture: Picture, cut: (section: Section, along: number, aspect: number) => void): void {
    const { section, layout, positions, uvs, lights } = this;
    const { row, width } = this.draw(picture);
    const topEdge = (row + GUTTER / (layout.height + 2 * GUTTER)) / layout.pictures;
    const bottomEdge = topEdge + layout.height / this.pen.canvas.height;
    for (let step = 0; step <= layout.segments; step++) {
      const along = step / layout.segments;
      cut(section, along, width / layout.height);
      const { top, bottom, light } = section;
      const point = 2 * (this.laid * (layout.segments + 1) + step);
      const u = (along * width) / layout.width;
      positions.setXYZ(point, top.x, top.y, top.z).setXYZ(point + 1, bottom.x, bottom.y, bottom.z);
      uvs.setXY(point, u, topEdge).setXY(point + 1, u, bottomEdge);
      lights.setXYZ(point, light, light, light).setXYZ(point + 1, light, light, light);
    }
    this.laid++;
    this.object.geometry.setDrawRange(0, 6 * layout.segments * this.laid);
    this.object.visible = true;
    positions.needsUpdate = uvs.needsUpdate = lights.needsUpdate = true;
  }

  private draw(picture: Picture): Drawn {
    const drawn = this.drawn.get(picture.key) ?? this.drawInto(this.freeRow(), picture);
    this.drawn.delete(picture.key);
    this.drawn.set(picture.key, drawn);
    return drawn;
  }

  private freeRow(): number {
    if (this.drawn.size < this.layout.pictures) {
      return this.drawn.size;
    }
    const [key, { row }] = this.drawn.entries().next().value as [string, Drawn];
    this.drawn.delete(key);
    return row;
  }

  private drawInto(row: number, picture: Picture): Drawn {
    const { pen, layout } = this;
    pen.save();
    pen.translate(0, row * (layout.height + 2 * GUTTER) + GUTTER);
    pen.clearRect(0, -GUTTER, layout.width, layout.height + 2 * GUTTER);
    const width = picture.draw(pen) ?? layout.width;
    pen.restore();
    this.texture.needsUpdate = true;
    return { row, width };
  }
}
