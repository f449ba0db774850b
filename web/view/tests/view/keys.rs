use mineshaft_view::keys;

#[test]
fn keys_mean_the_same_on_every_layout() {
    let meaning = |key, code, shift| {
        let name = keys::name(key, code, shift);
        keys::arrow(&name, code).map_or(name, String::from)
    };
    for (key, code, shift, expected) in [
        ("F", "KeyF", true, "f"),
        ("!", "Digit1", true, "!"),
        // AZERTY.
        ("&", "Digit1", false, "1"),
        ("é", "Digit2", false, "2"),
        ("3", "Digit3", true, "3"),
        ("-", "Digit6", false, "-"),
        ("z", "KeyW", false, "arrowup"),
        ("q", "KeyA", false, "arrowleft"),
        ("a", "KeyQ", false, "a"),
        ("m", "Semicolon", false, "m"),
        ("?", "KeyM", true, "?"),
        // Russian, a Chinese input method, and Dvorak.
        ("а", "KeyF", false, "f"),
        ("ц", "KeyW", false, "arrowup"),
        ("х", "BracketLeft", false, "["),
        ("Process", "KeyC", false, "c"),
        ("？", "Slash", true, "?"),
        ("o", "KeyS", false, "o"),
    ] {
        assert_eq!(meaning(key, code, shift), expected, "{key}");
    }
}
