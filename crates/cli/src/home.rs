//! Settings, progress and times on the disk, in the platform's usual folders.

use std::io;
use std::path::PathBuf;
use std::{env, fs};

use etcetera::BaseStrategy;
use groundspeed_formats::{Disk, Files};
use groundspeed_game::{Folder, Storage, Store};

use crate::output::{folder_of, replace};
use crate::terminal::warn;

/// Names one folder to use in place of the platform's.
const HOME_VARIABLE: &str = "GROUNDSPEED_HOME";

/// The player's store. Every caller shares it, so that no notice is given twice. The window prints them.
pub fn store() -> Store {
    thread_local!(static STORE: Store = Home::find().map_or_else(homeless, Store::new));
    STORE.with(Store::clone)
}

fn homeless() -> Store {
    warn(format!("there is no home folder, so nothing will be saved; set {HOME_VARIABLE} to a folder"));
    Store::default()
}

struct Home {
    configuration: PathBuf,
    data: PathBuf,
}

impl Home {
    fn find() -> Option<Self> {
        if let Some(folder) = env::var_os(HOME_VARIABLE).filter(|folder| !folder.is_empty()) {
            return Some(Self { configuration: folder.clone().into(), data: folder.into() });
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        // The Preferences folder of macOS is for the system's own property lists.
        let configuration = if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
        Some(Self { configuration: configuration.join("groundspeed"), data: platform.data_dir().join("groundspeed") })
    }
}

impl Storage for Home {
    fn read(&self, folder: Folder, name: &str) -> io::Result<Option<Vec<u8>>> {
        match Disk.read(&self.locate(folder, name)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.locate(folder, name);
        fs::create_dir_all(folder_of(&path))?;
        replace(&path, |out| out.write_all(bytes))
    }

    fn rename(&mut self, folder: Folder, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.locate(folder, name), self.locate(folder, new_name))
    }

    fn locate(&self, folder: Folder, name: &str) -> PathBuf {
        (if folder == Folder::Configuration { &self.configuration } else { &self.data }).join(name)
    }
}

#[cfg(test)]
mod tests {
    use groundspeed_game::Settings;

    use super::*;

    fn store_in(folder: PathBuf) -> Store {
        Store::new(Home { configuration: folder, data: PathBuf::new() })
    }

    #[test]
    fn a_damaged_file_is_kept_beside_the_new_one_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("not/yet/made");
        let mut settings = Settings::default();
        settings.save(&store_in(home.clone()));
        fs::write(home.join("settings.json"), "{").unwrap();
        settings.scale = 3;
        settings.save(&store_in(home.clone()));
        assert_eq!(Settings::load(&store_in(home.clone())), settings);
        assert_eq!(fs::read(home.join("settings.json.damaged-1")).unwrap(), b"{");
        assert_eq!(fs::read_dir(home).unwrap().count(), 2);
    }

    #[test]
    fn a_folder_that_cannot_be_made_gives_one_notice() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let store = store_in(file.path().join("groundspeed"));
        (0..3).for_each(|_| Settings::load(&store).save(&store));
        assert_eq!(store.take_notices().len(), 1);
    }

    /// The two volumes hold a count, which every save raises.
    fn count_in(settings: &Settings) -> u32 {
        100 * settings.music_volume + settings.effects_volume
    }

    /// Saves, and says that it has, until it is killed.
    fn keep_saving(folder: PathBuf) {
        let store = store_in(folder);
        let mut settings = Settings::load(&store);
        for count in count_in(&settings) + 1..10_000 {
            (settings.music_volume, settings.effects_volume) = (count / 100, count % 100);
            settings.save(&store);
            eprintln!("{count}");
        }
    }

    #[test]
    fn killing_a_process_that_is_saving_loses_nothing() {
        use std::io::{BufRead, BufReader};
        use std::process::{Command, Stdio};
        use std::time::Instant;

        const SAVER: &str = "GROUNDSPEED_TEST_SAVER";
        const KILLS: u32 = 100;
        if let Some(folder) = env::var_os(SAVER) {
            return keep_saving(folder.into());
        }
        let (folder, note) = (tempfile::tempdir().unwrap(), "mine ".repeat(2000));
        let file = folder.path().join("settings.json");
        for kill in 0..KILLS {
            fs::write(&file, format!(r#"{{"music_volume": 0, "effects_volume": 0, "note": "{note}"}}"#)).unwrap();
            let mut saver = Command::new(env::current_exe().unwrap());
            saver.args(["killing_a_process_that_is_saving", "--nocapture"]).env(SAVER, folder.path());
            let mut saver = saver.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            let lines = BufReader::new(saver.stderr.take().unwrap()).lines();
            let mut counts = lines.map(|line| line.unwrap().parse::<u32>().unwrap());
            // The kills are spread over the time that one save takes.
            let (_, start, second) = (counts.next().unwrap(), Instant::now(), counts.next().unwrap());
            std::thread::sleep(start.elapsed() * kill / KILLS);
            saver.kill().unwrap();
            saver.wait().unwrap();

            let (told, store) = (counts.last().unwrap_or(second), store_in(folder.path().into()));
            let kept = count_in(&Settings::load(&store));
            assert!(kept == told || kept == told + 1, "save {told} was done, but the file has {kept}");
            assert!(store.take_notices().is_empty() && fs::read_to_string(&file).unwrap().contains(&note));
        }
        println!("{} of {KILLS} kills left a draft", fs::read_dir(folder.path()).unwrap().count() - 1);
    }
}
