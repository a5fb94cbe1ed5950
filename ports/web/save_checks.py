"""Saves in the browser's storage: after a reload, from two tabs, and where it refuses."""

from visitor import Visitor, change_file, check, expect


def open_save_screen(visitor: Visitor) -> None:
    visitor.press("Escape")
    visitor.click(visitor.place_of("Save"))
    visitor.wait_for_words("1 Empty")


def refuse_writes(visitor: Visitor) -> None:
    visitor.tab.evaluate("""window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("The disk is full", "QuotaExceededError"); }""")


def accept_writes(visitor: Visitor) -> None:
    visitor.tab.evaluate("void (IDBObjectStore.prototype.put = put)")


def take_error(visitor: Visitor, words: str) -> None:
    expect(any(words in line for line in visitor.tab.errors), f'"{words}" in the console')
    visitor.tab.errors[:] = [line for line in visitor.tab.errors if words not in line]


@check
def a_save_outlasts_the_page(visitor: Visitor) -> None:
    visitor.begin_by_keys()
    visitor.walk_right(lambda down: visitor.tab.key("ArrowRight", down))
    visitor.save_by_keys()
    place = visitor.state()["x"]
    visitor.begin_by_keys()
    expect(visitor.state()["x"] == place, "the hero to be where it was saved")

    change_file(visitor.site, "game.lua", lambda text: text.replace("the-last-lantern", "another-game"))
    visitor.visit()
    visitor.wait_for_title()
    expect(visitor.state()["saves"] == [], "another game on the same site to have no saves")


@check
def a_new_game_keeps_the_old_autosave(visitor: Visitor) -> None:
    def autosave() -> None:
        visitor.begin(lambda: visitor.click(visitor.place_of("New")))
        visitor.press("KeyX")

    visitor.add_script('wend.on("press", function(_, action) if action == "attack" then wend.save("autosave") end end)')
    visitor.visit()
    autosave()
    visitor.tab.wait("the first autosave", lambda: visitor.state()["saves"] == ["autosave"])
    visitor.visit()
    refuse_writes(visitor)  # Nor may a first try that fails count as having kept it.
    autosave()
    visitor.tab.wait("the refusal", lambda: visitor.tab.errors)
    take_error(visitor, "The disk is full")
    accept_writes(visitor)
    visitor.press("KeyX")
    visitor.tab.wait("both autosaves", lambda: visitor.state()["saves"] == ["autosave", "autosave-2"])


@check
def a_second_tab_sees_the_firsts_save(visitor: Visitor) -> None:
    other = visitor.second_tab()
    other.visit()
    other.wait_for_title()
    visitor.visit()
    visitor.wait_for_title()
    for each in (other, visitor):
        each.begin(lambda: each.click(each.place_of("New")))
    open_save_screen(other)
    visitor.save_by_keys()
    other.tab.wait("the slot to be shown as used", lambda: "1 Empty" not in other.words())
    other.press("Enter")
    other.wait_for_words("Replace this save?")
    other.screenshot("second_tab")
    other.tab.close()


@check
def a_save_that_this_tab_has_not_seen_is_not_written_over(visitor: Visitor) -> None:
    visitor.begin_by_keys()
    open_save_screen(visitor)
    visitor.tab.evaluate("""indexedDB.databases().then(([{ name }]) => new Promise((done) => {
        indexedDB.open(name).onsuccess = ({ target }) => target.result.transaction("files", "readwrite")
          .objectStore("files").put(new Uint8Array([1]), "1.save.json").onsuccess = () => done(); }))""")
    visitor.press("Enter")
    visitor.wait_for_words("could not be saved")
    visitor.wait_for_words("1 Damaged")
    take_error(visitor, "another tab")


@check
def a_refused_save_gets_one_true_message(visitor: Visitor) -> None:
    visitor.begin_by_keys()
    refuse_writes(visitor)
    open_save_screen(visitor)
    visitor.press("Enter")
    visitor.wait_for_words("could not be saved")
    visitor.screenshot("refused_save")
    expect("1 Empty" in visitor.words() and visitor.text("#notice") == "", "an empty slot, and nothing over the game")
    expect(not any('"Saved."' in line for line in visitor.tab.printed), 'never "Saved."')
    take_error(visitor, "The disk is full")
    accept_writes(visitor)
    visitor.press("Enter")
    visitor.wait_for_words("Saved.")
    visitor.visit()
    visitor.wait_for_title()
    expect("1" in visitor.state()["saves"], "the second try to have been kept")


@check
def a_browser_without_storage_still_plays(visitor: Visitor) -> None:
    visitor.tab.begin_pages_with('indexedDB.open = () => { throw new DOMException("Denied", "SecurityError"); }')
    visitor.visit()
    visitor.wait_for_text("#notice", "does not let the game keep saves")
    visitor.wait_for_title()
    visitor.begin(lambda: visitor.press("Enter"))
    expect(visitor.text("#notice") == "", "a key to put the notice away")
    visitor.press("KeyC")
    visitor.screenshot("no_storage")
    visitor.tab.wait("the refusal", lambda: any('"quick"' in line for line in visitor.tab.errors))
    take_error(visitor, "Denied")
    visitor.walk_right(lambda down: visitor.tab.key("ArrowRight", down))
