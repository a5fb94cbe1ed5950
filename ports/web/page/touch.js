// The on-screen stick and buttons. They press the game's actions directly, so rebinding keys or a pad leaves them be.

// As parts of the stick's radius.
const deadZone = 0.16;
const fullZone = 0.55;
const knobTravel = 0.6;
const menuZone = 0.4; // Beyond this it also presses a direction.
const fullTilt = 100;

const directions = ["up", "down", "left", "right"];
const ownButtonsAtRight = 3; // The rest go above the stick.

/** Calls `onMove` for each finger that lands on the element, wherever it then goes, and `onEnd` when it lifts. */
function follow(element, onMove, onEnd) {
  const fingers = new Set();
  element.addEventListener("pointerdown", (event) => {
    fingers.add(event.pointerId);
    element.setPointerCapture(event.pointerId);
    onMove(event);
  });
  element.addEventListener("pointermove", (event) => fingers.has(event.pointerId) && onMove(event));
  element.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId) && onEnd(event));
}

export class TouchControls {
  #root = document.getElementById("touch");
  #actions = []; // Their names, by number.
  #buttonUnder = new Map(); // By finger.
  #direction;
  #stick = [0, 0];
  #held = 0; // A bit for each action.
  #changes = []; // Values of #held that no tick has had yet.

  constructor() {
    for (const button of this.#buttons()) this.#follow(button);
    follow(document.getElementById("stick-area"), (event) => this.#push(event), () => this.#tilt(0, 0));

    // Safari zooms on a double tap whatever the styles say.
    this.#root.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    this.show(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.show(true), true);
    addEventListener("keydown", () => this.show(false), true);
    addEventListener("gamepadconnected", () => this.show(false));
  }

  /** Takes the game's actions, by number. Any that has no button in the page gets one with its caption. */
  name(actions) {
    this.#actions = actions.map(({ name }) => name);
    let ownShown = 0;
    for (const { name, caption, touch } of actions.filter(({ name }) => !directions.includes(name))) {
      const button = this.#buttons().find((each) => each.dataset.action === name) ?? this.#makeButton(name);
      button.setAttribute("aria-label", caption);
      button.classList.toggle("unused", !touch);
      if (!button.classList.contains("own")) continue;
      button.textContent = caption;
      const home = document.getElementById(touch && ++ownShown > ownButtonsAtRight ? "more-actions" : "own-actions");
      button.style.order = ownShown;
      if (button.parentElement !== home) home.append(button);
    }
    // One that has gone from under a finger is let go.
    for (const [finger, button] of this.#buttonUnder)
      if (button.classList.contains("unused")) this.#buttonUnder.delete(finger);
    this.#update();
  }

  show(on) {
    this.#root.hidden = !on;
    document.body.classList.toggle("touched", on);
    if (!on) {
      this.#buttonUnder.clear();
      this.#tilt(0, 0);
    }
  }

  /** One tick's held actions, and the stick's x and y. Each press and release lasts a tick, however quick it was. */
  take() {
    return [this.#changes.shift() ?? this.#held, ...this.#stick];
  }

  #buttons() {
    return [...this.#root.querySelectorAll("[data-action]")];
  }

  #makeButton(action) {
    const button = Object.assign(document.createElement("div"), { className: "own" });
    button.setAttribute("role", "button");
    button.dataset.action = action;
    this.#follow(button);
    return button;
  }

  #follow(button) {
    follow(button, (event) => this.#slide(event), (event) => this.#lift(event));
  }

  /** A thumb can roll from one button to the next, and keeps the last one if it slips off. */
  #slide({ pointerId, clientX, clientY, currentTarget }) {
    const under = document.elementFromPoint(clientX, clientY)?.closest("[data-action]");
    this.#buttonUnder.set(pointerId, under ?? this.#buttonUnder.get(pointerId) ?? currentTarget);
    this.#update();
  }

  #lift({ pointerId }) {
    this.#buttonUnder.delete(pointerId);
    this.#update();
  }

  #push({ clientX, clientY }) {
    const box = document.getElementById("stick").getBoundingClientRect();
    const radius = box.width / 2;
    this.#tilt((clientX - box.left) / radius - 1, (clientY - box.top) / radius - 1);
  }

  #tilt(x, y) {
    const length = Math.hypot(x, y);
    // Eight ways, as on a keyboard: a thumb cannot feel when it is straight.
    const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
    const tilt = Math.min(Math.max((length - deadZone) / (fullZone - deadZone), 0), 1) * fullTilt;
    this.#stick = [Math.round(Math.cos(angle) * tilt), Math.round(Math.sin(angle) * tilt)];

    // Menus get one direction, which is slow to let go, so that a wavering thumb moves the cursor once.
    const amounts = { up: -y, down: y, left: -x, right: x };
    const furthest = directions.reduce((best, each) => (amounts[each] > amounts[best] ? each : best));
    if (!(amounts[this.#direction] > 0.7 * Math.max(amounts[furthest], menuZone)))
      this.#direction = length > menuZone ? furthest : undefined;

    const knob = document.getElementById("knob");
    const reach = (Math.min(knobTravel / length, 1) * document.getElementById("stick").offsetWidth) / 2;
    knob.style.translate = `${x * reach}px ${y * reach}px`;
    knob.classList.toggle("held", length > 0);
    this.#update();
  }

  #update() {
    const pressed = [...this.#buttonUnder.values()];
    for (const button of this.#buttons()) button.classList.toggle("held", pressed.includes(button));
    const names = [this.#direction, ...pressed.map((button) => button.dataset.action)];
    const held = this.#actions.reduce((bits, action, number) => bits | (names.includes(action) << number), 0);
    if (held !== this.#held) this.#changes = [...this.#changes.slice(-7), held];
    this.#held = held;
  }
}
