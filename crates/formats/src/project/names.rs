//! Finding a level by a part of its name.

/// Lower-case words and numbers, each between spaces.
pub(super) fn spaced_words(name: &str) -> String {
    let mut words = String::from(" ");
    for letter in name.chars().flat_map(char::to_lowercase).chain([' ']) {
        let last = words.chars().next_back().unwrap_or(' ');
        if last != ' ' && (!letter.is_alphanumeric() || letter.is_numeric() != last.is_numeric()) {
            words.push(' ');
        }
        words.extend(letter.is_alphanumeric().then_some(letter));
    }
    words
}

/// The places in `names` of those that `asked` could mean. Its words must come in a name in the same order.
pub(super) fn candidates(names: &[&str], asked: &str) -> Vec<usize> {
    let (names, asked): (Vec<_>, _) = (names.iter().map(|name| spaced_words(name)).collect(), spaced_words(asked));
    let in_order = |name: &str| {
        let mut words = name.split_whitespace();
        let fits = |word: &str, wanted: &str| word == wanted || (word.contains(wanted) && word.parse::<u32>().is_err());
        asked.split_whitespace().all(|wanted| words.any(|word| fits(word, wanted)))
    };
    let tests: [&dyn Fn(&str) -> bool; 3] = [&|name| name == asked, &|name| name.contains(&asked), &in_order];
    let passing = |test: &dyn Fn(&str) -> bool| (0..names.len()).filter(|&it| test(&names[it])).collect::<Vec<_>>();
    let found = tests.into_iter().map(passing).find(|found| !found.is_empty()).unwrap_or_default();
    // An act is meant before its intro, its boss or its version for two players, whose names hold its own.
    let shortest = found.iter().min_by_key(|&&it| names[it].len());
    let plainest = shortest.filter(|&&it| found.iter().all(|&other| names[other].contains(&names[it])));
    plainest.map_or_else(|| found.clone(), |&it| vec![it])
}
