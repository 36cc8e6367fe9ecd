// A visitor to the page, who finds everything by the name that a screen reader gives it.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { AxeBuilder } from "@axe-core/playwright";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, colorScheme: "dark" };

const PATIENCE_MILLIS = 60_000;

/** Tries an assertion until it holds. The page answers an action some time after it, so one look may come too soon. */
export async function eventually(assertion) {
  const deadline = Date.now() + PATIENCE_MILLIS;
  for (;;) {
    try {
      return await assertion();
    } catch (failure) {
      if (!(failure instanceof assert.AssertionError) || Date.now() > deadline) throw failure;
    }
    await setTimeout(50);
  }
}

export class Visitor {
  taps = 0;
  #pressed;

  constructor(page, byTouch) {
    this.page = page;
    this.byTouch = byTouch;
    page.setDefaultTimeout(PATIENCE_MILLIS);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  card(name) {
    return this.page.getByRole("button", { name: new RegExp(`${name}, `) });
  }

  /** The page takes two quick taps in one place for a double tap. A person who means two taps is slower. */
  async #pauseForSamePlace(button) {
    const [last, box] = [this.#pressed, await button.boundingBox()];
    const isNear = last?.box && box && Math.hypot(box.x - last.box.x, box.y - last.box.y) < 24;
    if (isNear) await this.page.waitForTimeout(Math.max(0, last.at + 400 - Date.now()));
    return box;
  }

  /** The strip along the top is all that shows of a covered card. */
  async press(...targets) {
    for (const target of targets) {
      const button = typeof target === "string" ? this.button(target) : target;
      const box = await this.#pauseForSamePlace(button);
      await button[this.byTouch ? "tap" : "click"]({ position: { x: 12, y: 8 } });
      this.#pressed = { box, at: Date.now() };
      this.taps++;
    }
  }

  async drag(from, to) {
    const points = [];
    for (const card of [from, to]) {
      const { x, y } = await card.boundingBox();
      points.push({ x: x + 12, y: y + 8 });
    }
    if (this.byTouch) {
      const screen = await this.page.context().newCDPSession(this.page);
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", points[0]);
      await touch("touchMove", { x: points[0].x, y: points[0].y + 30 });
      await touch("touchMove", points[1]);
      await touch("touchEnd");
    } else {
      await this.page.mouse.move(points[0].x, points[0].y);
      await this.page.mouse.down();
      await this.page.mouse.move(points[1].x, points[1].y, { steps: 3 });
      await this.page.mouse.up();
    }
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Waits for a card, as in "ace of hearts, Waste". */
  finds(label) {
    return this.page.getByRole("button", { name: label }).waitFor();
  }

  async paste(text) {
    await this.press("Open");
    await this.page.getByLabel("Paste it here").fill(text);
    await this.press("Open it");
  }

  async chooseFile(name, buffer) {
    await this.press("Open");
    await this.page.locator("input[type=file]").setInputFiles({ name, buffer, mimeType: "text/plain" });
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return download.path();
  }

  /** The markup of each thing that a selector finds and that is partly off the screen, or has to be scrolled. */
  cutOff(selector) {
    return this.page.locator(selector).evaluateAll((all) =>
      all
        .filter((one) => {
          const { top, right, bottom, left } = one.getBoundingClientRect();
          const isOff = Math.min(top, left, innerWidth - right, innerHeight - bottom) < 0;
          return isOff || one.scrollHeight > one.clientHeight + 1;
        })
        .map((one) => one.outerHTML.slice(0, 80)),
    );
  }

  /** The screen has no serious fault of accessibility, and no notation. */
  async audit() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => [id, nodes[0].html]),
      [],
    );
    assert.doesNotMatch(
      await this.page.locator("body").innerText(),
      /\b[A2-9TJQK][SHDC]\b|[1-7WF]>|\?\?|\b(home|nodes?|talon|seed)\b/,
    );
  }
}
