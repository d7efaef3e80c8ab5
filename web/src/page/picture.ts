// A board as the harness has drawn it.
import type { Scene } from "../protocol";
import { element } from "./dom";
import { button, label, sayAllIn, sentence } from "./language";

export function pictureOf(scene: Scene): SVGSVGElement {
  const picture = new DOMParser().parseFromString(scene.svg, "image/svg+xml").querySelector("svg");
  if (!picture) throw new Error("the board was not drawn");
  picture.classList.add("board");
  picture.setAttribute("role", "img");
  sayAllIn(picture);
  return label(picture, ["result.board", scene.size]);
}

/** Asks whoever listens to play the scene. */
export const watchEvent = "watch";

export function figuresOf(scenes: Scene[]): HTMLElement {
  const figures = scenes.map((scene) => {
    const caption = element(
      "figcaption",
      "",
      sentence("strong", scene.title),
      sentence("span", scene.caption),
    );
    const watch = (): boolean => dispatchEvent(new CustomEvent(watchEvent, { detail: scene }));
    if (scene.isByTheRules) caption.append(button("result.watch", watch, "quiet"));
    return element("figure", "", pictureOf(scene), caption);
  });
  return element("div", "scenes", ...figures);
}
