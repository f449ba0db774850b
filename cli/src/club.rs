//! `mineshaft club`.

use std::fs::File;
use std::io::{BufReader, BufWriter, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use mineshaft_engine::daily::{DAY, Day};
use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{Contest, Status};
use mineshaft_records::calendar;
use mineshaft_server::{Access, DatabaseUrl, Operator};

use crate::output::{print_plain, printable};

const HOW_TO_RETURN: &str =
    "Give each player their code. They press Club, then \"I have a password\", and type their name,
with the code as the password. A code works once, within 7 days.
";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: DatabaseArg,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// The club's database: sqlite:PATH or postgres://… [default: SQLite in your data folder]
    #[arg(
        long,
        global = true,
        value_name = "URL",
        env = "MINESHAFT_DATABASE",
        hide_env_values = true
    )]
    database: Option<String>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the players
    List,
    /// List a player's games, or with no name, the games that are held
    Games { name: Option<String> },
    /// Give a player another name
    Rename { name: String, new_name: String },
    /// Shut a player out, and take them off the leaderboards
    Ban { name: String },
    /// Undo a ban
    Unban { name: String },
    /// Sign a player out everywhere, and print a new password for them
    ResetPassword { name: String },
    /// Print a code for each of these players, or for all, with which they can sign in once
    LetBackIn { names: Vec<String> },
    /// Take a game off the leaderboards until you have looked at it
    Hold { game: String },
    /// Take a game off the leaderboards
    Strike { game: String },
    /// Rank a game that was held or struck
    Accept { game: String },
    /// Write the whole club to a file that either engine can restore
    Backup { file: PathBuf },
    /// Put a backup in place of the whole club
    Restore {
        file: PathBuf,
        /// Go ahead although the club has players
        #[arg(long)]
        replace: bool,
    },
}

impl DatabaseArg {
    /// It is read here, since a usage error would repeat its password.
    pub fn url(&self) -> Result<Option<DatabaseUrl>> {
        let given = self.database.as_deref().filter(|text| !text.is_empty());
        given.map(str::parse).transpose().map_err(|cause| anyhow!("--database: {cause}"))
    }
}

pub fn run(args: &Args) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let report = runtime.block_on(async {
        let access = match args.task {
            Task::List | Task::Backup { .. } => Access::Read,
            Task::Restore { .. } => Access::Create,
            _ => Access::Change,
        };
        let club = Operator::open(args.database.url()?, access).await?;
        let report = perform(&club, &args.task).await;
        let closed = club.close().await;
        report.and_then(|report| Ok(closed.map(|()| report)?))
    })?;
    Ok(print_plain(&report)?)
}

async fn perform(club: &Operator, task: &Task) -> Result<String> {
    let day = |date| calendar::date((date / DAY) as Day);
    match task {
        Task::List => {
            let lines = club.players().await?.into_iter().map(|(player, games)| {
                let state = if player.is_banned { "banned" } else { "active" };
                format!("{}  {state}  {games:>6}  {}\n", day(player.joined), player.name)
            });
            return Ok(format!("joined      state    games  name\n{}", String::from_iter(lines)));
        }
        Task::Games { name } => {
            let lines = club.games(name.as_deref()).await?.into_iter().map(|(name, game)| {
                let result = match game.contest {
                    Contest::Run => format!("floor {}", game.depth),
                    _ => format!("{:.3} s, 3BV {}", game.time as f64 / 1000.0, game.bbbv),
                };
                let board = game.contest.name();
                let status = game.status.name();
                format!(
                    "{}  {}  {board:<14}  {status:<9}  {result:<20}  {name}\n",
                    game.id,
                    day(game.date)
                )
            });
            let heading = "game              date        board           status     result                name";
            return Ok(format!("{heading}\n{}", String::from_iter(lines)));
        }
        Task::ResetPassword { name } => return Ok(club.reset_password(name).await? + "\n"),
        Task::LetBackIn { names } => {
            let codes = club.let_back_in(names).await?;
            let lines = codes.into_iter().map(|(name, code)| format!("{code}  {name}\n"));
            return Ok(format!("code      name\n{}\n{HOW_TO_RETURN}", String::from_iter(lines)));
        }
        Task::Rename { name, new_name } => club.rename(name, new_name).await?,
        Task::Ban { name } => club.set_banned(name, true).await?,
        Task::Unban { name } => club.set_banned(name, false).await?,
        Task::Hold { game } => judge(club, game, Status::Held).await?,
        Task::Strike { game } => judge(club, game, Status::Struck).await?,
        Task::Accept { game } => judge(club, game, Status::Ranked).await?,
        Task::Backup { file } => back_up(club, file)
            .await
            .with_context(|| format!("cannot write {}", printable(file)))?,
        Task::Restore { file, replace } => {
            let restored = async {
                let mut backup = BufReader::new(
                    DecodeReaderBytesBuilder::new().strip_bom(true).build(File::open(file)?),
                );
                let players = club.players().await?.len();
                ensure!(
                    *replace || players == 0,
                    "the club has {players} players; add --replace to replace them"
                );
                Ok(club.restore(&mut backup).await?)
            };
            restored.await.with_context(|| format!("cannot restore {}", printable(file)))?
        }
    }
    Ok("Done.\n".into())
}

async fn judge(club: &Operator, game: &str, status: Status) -> Result<()> {
    let id = GameId::try_from(game.trim().trim_end_matches(".evf").to_owned());
    let id = id.map_err(|_| anyhow!("a game's id has 16 hexadecimal digits"))?;
    ensure!(club.judge(id, status).await?, "no won game or finished run has the id {id}");
    Ok(())
}

/// The file appears only once it is whole, and only its owner can read it.
async fn back_up(club: &Operator, path: &Path) -> Result<()> {
    let is_backup = || -> std::io::Result<bool> {
        let mut start = Vec::new();
        File::open(path)?.take(17).read_to_end(&mut start)?;
        Ok(start.is_empty() || start == br#"{"mineshaft_club""#)
    };
    ensure!(!path.exists() || is_backup()?, "it exists, and is not an earlier backup");
    let folder = std::path::absolute(path)?.parent().map(PathBuf::from).unwrap_or_default();
    let mut file = BufWriter::new(tempfile::NamedTempFile::new_in(folder)?);
    club.back_up(&mut file).await?;
    let file = file.into_inner().map_err(|error| error.into_error())?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}
