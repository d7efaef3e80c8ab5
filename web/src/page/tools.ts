// What a click on the player's board puts there.
import { byId, element } from "./dom";
import { label, sentence, type Words } from "./language";

export interface Tool {
  /** None for the start of the ball. */
  tile?: number;
  sign: string;
  name: Words;
  needsTwin?: boolean;
}

export const startTool: Tool = { sign: "", name: "player.start" };
const tools: Tool[] = [
  startTool,
  { tile: 0, sign: "0 ·", name: "player.empty" },
  ...["◣", "◤", "◥", "◢", "■"].map((shape, index): Tool => ({
    tile: index + 1,
    sign: `${index + 1} ${shape}`,
    name: ["player.block", index + 1],
  })),
  { tile: -1, sign: "-1 ●", name: "player.black-hole" },
  ...[6, 7, 8, 9, 10].map((tile): Tool => ({
    tile,
    sign: String(tile),
    name: ["wormhole.numbered", tile],
    needsTwin: true,
  })),
];

export function addTools(onChoice: (tool: Tool) => void): void {
  const buttons = tools.map((tool) => {
    const button = tool.sign
      ? label(element("button", "", tool.sign), tool.name)
      : sentence("button", tool.name);
    button.ariaPressed = String(tool === startTool);
    button.addEventListener("click", () => {
      for (const each of buttons) each.ariaPressed = String(each === button);
      onChoice(tool);
    });
    return button;
  });
  byId("tools", HTMLElement).append(...buttons);
}
