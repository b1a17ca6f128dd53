//! SDL's database of mappings, by device id.

/// This platform's name in a mapping, and its built-in mappings.
const PLATFORM_DATABASE: (&str, &str) = cfg_select! {
    windows => ("Windows", include_str!("../../controller-db/windows.txt")),
    target_os = "macos" => ("Mac OS X", include_str!("../../controller-db/macos.txt")),
    _ => ("Linux", include_str!("../../controller-db/linux.txt")),
};

/// The last line for the device `guid`. The user's lines follow the built-in ones.
pub(super) fn find_mapping_line(guid: [u8; 16]) -> Option<String> {
    let user_lines = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    let guid = format!("{:032x}", u128::from_be_bytes(guid));
    let (platform_name, built_in_lines) = PLATFORM_DATABASE;
    let mut lines = built_in_lines.lines().chain(user_lines.lines());
    let line = lines.rfind(|line| {
        let platform = line.split(',').find_map(|field| field.strip_prefix("platform:"));
        line.split(',').next().is_some_and(|id| id.eq_ignore_ascii_case(&guid))
            && platform.is_none_or(|platform| platform == platform_name)
    });
    line.map(String::from)
}
