//! What an animation is: changes of pose on a timeline.
//!
//! The pose depends only on the animation's age. No state passes from one part of a sequence to the
//! next, so a slow frame cannot lose time between them.

use std::{ops::Range, time::Duration};

use bevy::prelude::*;

use crate::view::Pose;

/// What an animation does. Any `FnMut(&mut Pose, f32)` closure is one.
pub trait Animate: Send + Sync + 'static {
    /// Changes `pose` to suit `progress`, which goes from zero to one along the easing curve and
    /// may overshoot. `pose` starts each frame at rest, plus the entity's earlier animations.
    fn apply(&mut self, pose: &mut Pose, progress: f32);
}

impl<F: FnMut(&mut Pose, f32) + Send + Sync + 'static> Animate for F {
    fn apply(&mut self, pose: &mut Pose, progress: f32) {
        self(pose, progress);
    }
}

/// A change of pose over time. It is an [`EntityCommand`]: start it with
/// `commands.entity(entity).queue(animation)`. If the entity has gone by then, nothing happens.
///
/// The game keeps drawing frames while it runs. Under reduced motion it ends at once, unseen.
#[must_use = "an animation starts when it is queued on an entity"]
pub struct Animation {
    content: Content,
    /// The time that it takes after the delay. For an endless loop this is [`ENDLESS`].
    duration: Duration,
    delay: Duration,
    ease: Option<EaseFunction>,
    pub(super) name: &'static str,
    /// When this is false, as it usually is, `parts_ending` can skip its search in each frame.
    has_named_part: bool,
    pub(super) despawns: bool,
    pub(super) delays_computer: bool,
}

enum Content {
    Motion(Box<dyn Animate>),
    Sequence(Vec<Animation>),
    /// The animation is repeated until the duration is over.
    Laps(Box<Animation>),
    ThereAndBack(Box<Animation>),
    /// The animation plays once, and then its last pose stays.
    Held(Box<Animation>),
}

/// The length of an animation that never ends. A saturating sum that includes it is endless too.
const ENDLESS: Duration = Duration::MAX;

impl Animation {
    /// An animation of this many `seconds`, from a closure.
    pub fn new(seconds: f32, motion: impl FnMut(&mut Pose, f32) + Send + Sync + 'static) -> Self {
        Self::of(seconds, motion)
    }

    /// An animation of this many `seconds`, from a type of your own.
    pub fn of(seconds: f32, motion: impl Animate) -> Self {
        Self::with_content(Content::Motion(Box::new(motion)), duration(seconds))
    }

    /// Holds the starting pose for this many `seconds` first.
    pub fn delay(self, seconds: f32) -> Self {
        let delay = duration(seconds);
        Self { delay, ..self }
    }

    /// Follows one of Bevy's easing curves instead of a straight line. In a sequence or a loop, so
    /// does each part that has no curve of its own.
    pub fn ease(self, ease: EaseFunction) -> Self {
        let ease = Some(ease);
        Self { ease, ..self }
    }

    /// Gives it a name, which appears in its [`AnimationEnded`](super::AnimationEnded) and can be
    /// used to [stop](super::StopAnimation) it.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Despawns the entity at the end, or at the end of the sequence that this is a part of.
    pub fn then_despawn(mut self) -> Self {
        self.despawns = true;
        self
    }

    /// Makes the computer wait with its move until this has played, together with any sequence that
    /// it is a part of. The computer thinks meanwhile.
    ///
    /// It does not wait for a loop or a held pose, and it moves after five seconds in any case.
    /// People's moves, Undo and the outcome never wait.
    pub fn delay_computer(mut self) -> Self {
        self.delays_computer = true;
        self
    }

    /// Plays `next` after this. Each part starts from rest, not from where the one before ended.
    pub fn then(self, next: Self) -> Self {
        let duration = self.length().saturating_add(next.length());
        let despawns = self.despawns || next.despawns;
        let delays_computer = self.delays_computer || next.delays_computer;
        let is_plain = self.delay.is_zero() && self.ease.is_none() && self.name.is_empty();
        let mut parts = match self.content {
            Content::Sequence(parts) if is_plain => parts,
            _ => vec![self],
        };
        parts.push(next);
        Self {
            despawns,
            delays_computer,
            ..Self::with_content(Content::Sequence(parts), duration)
        }
    }

    /// Plays it again and again, until it is [stopped](super::StopAnimation) or its entity goes.
    ///
    /// Under reduced motion the loop waits, unseen. A loop of no length ends at once.
    pub fn repeat(self) -> Self {
        match self.length() {
            Duration::ZERO => self,
            _ => self.wrapped(Content::Laps, ENDLESS),
        }
    }

    /// Plays it `count` times in all.
    pub fn times(self, count: u32) -> Self {
        let duration = self.length().saturating_mul(count);
        self.wrapped(Content::Laps, duration)
    }

    /// Plays it forward, and then backward.
    pub fn ping_pong(self) -> Self {
        let duration = self.length().saturating_mul(2);
        self.wrapped(Content::ThereAndBack, duration)
    }

    /// Keeps its last pose, until it is [stopped](super::StopAnimation) or its entity goes. A held
    /// pose needs no new frames. Under reduced motion that pose shows at once.
    pub fn hold(self) -> Self {
        self.wrapped(Content::Held, ENDLESS)
    }

    fn with_content(content: Content, duration: Duration) -> Self {
        let is_named = |part: &Self| !part.name.is_empty() || part.has_named_part;
        Self {
            has_named_part: content.parts().iter().any(is_named),
            content,
            duration,
            delay: Duration::ZERO,
            ease: None,
            name: "",
            despawns: false,
            delays_computer: false,
        }
    }

    /// The wrapper takes the name, so `.named(…).repeat()` and `.repeat().named(…)` are the same.
    fn wrapped(mut self, content: fn(Box<Self>) -> Content, duration: Duration) -> Self {
        Self {
            name: std::mem::take(&mut self.name),
            despawns: self.despawns,
            delays_computer: self.delays_computer,
            ..Self::with_content(content(Box::new(self)), duration)
        }
    }

    pub(super) fn length(&self) -> Duration {
        self.delay.saturating_add(self.duration)
    }

    /// Whether it, or any part of it, has this name.
    pub(super) fn has_name(&self, name: &str) -> bool {
        let parts = self.content.parts();
        self.name == name || parts.iter().any(|part| part.has_name(name))
    }

    /// Whether a part with a name of its own ends at the same moment as the whole.
    pub(super) fn ends_with_named_part(&self) -> bool {
        let last = match &self.content {
            Content::Sequence(parts) => parts.last(),
            Content::Laps(lap) if !self.duration.is_zero() => Some(&**lap),
            _ => None,
        };
        last.is_some_and(|last| !last.name.is_empty() || last.ends_with_named_part())
    }

    /// The age that reduced motion skips to: the end, or the start of an endless loop or a hold.
    pub(super) fn skip_target(&self) -> Duration {
        if self.length() < ENDLESS {
            return self.length();
        }
        let mut age = self.delay;
        if let Content::Sequence(_) | Content::Held(_) = self.content {
            for part in self.content.parts() {
                age = age.saturating_add(part.skip_target());
                if part.length() == ENDLESS {
                    break;
                }
            }
        }
        age
    }

    /// Whether it has reached a held pose at this age.
    pub(super) fn is_held(&self, age: Duration) -> bool {
        let Some(mut age) = age.checked_sub(self.delay) else {
            return false;
        };
        for part in self.content.parts() {
            if age < part.length() {
                return part.is_held(age);
            }
            age -= part.length();
        }
        matches!(self.content, Content::Held(_))
    }

    /// Changes `pose` to how it is at `age`. `ease` is for the parts that have no curve.
    pub(super) fn show(&mut self, age: Duration, ease: EaseFunction, pose: &mut Pose) {
        let ease = self.ease.unwrap_or(ease);
        let has_begun = age >= self.delay;
        let mut age = age.saturating_sub(self.delay);
        match &mut self.content {
            Content::Motion(motion) => {
                let fraction = match age < self.duration {
                    true => age.div_duration_f32(self.duration),
                    false => f32::from(has_begun),
                };
                motion.apply(pose, ease.sample_clamped(fraction));
            }
            Content::Sequence(parts) => {
                let last = parts.len() - 1;
                for (index, part) in parts.iter_mut().enumerate() {
                    if age < part.length() || index == last {
                        return part.show(age, ease, pose);
                    }
                    age -= part.length();
                }
            }
            // At the very end, where `ping_pong` turns back, show the lap's end, not its start.
            Content::Laps(lap) if age >= self.duration => lap.show(lap.length(), ease, pose),
            Content::Laps(lap) => lap.show(remainder(age, lap.length()), ease, pose),
            Content::ThereAndBack(part) => {
                part.show(age.min(self.duration.saturating_sub(age)), ease, pose);
            }
            Content::Held(part) => part.show(age.min(part.length()), ease, pose),
        }
    }

    /// Emits the name of each named part that ends within `ages`, unless it is playing backward.
    pub(super) fn parts_ending(&self, ages: Range<Duration>, emit: &mut impl FnMut(&'static str)) {
        if !self.has_named_part {
            return;
        }
        let minus =
            |ages: &Range<Duration>, by| ages.start.saturating_sub(by)..ages.end.saturating_sub(by);
        let mut ages = minus(&ages, self.delay);
        let mut visit = |part: &Self, ages: Range<Duration>| {
            part.parts_ending(ages.clone(), emit);
            if !part.name.is_empty() && ages.contains(&part.length()) {
                emit(part.name);
            }
        };
        match &self.content {
            Content::Laps(_) if self.duration.is_zero() || ages.start > self.duration => {}
            Content::Laps(lap) => {
                // If one frame spans many laps, only the first two of them emit their names.
                let last_age = ages.start.saturating_sub(Duration::from_nanos(1));
                let began = last_age - remainder(last_age, lap.length());
                for start in [began, began.saturating_add(lap.length())] {
                    if start < self.duration {
                        visit(lap, minus(&ages, start));
                    }
                }
            }
            _ => {
                for part in self.content.parts() {
                    visit(part, ages.clone());
                    ages = minus(&ages, part.length());
                }
            }
        }
    }
}

impl Content {
    fn parts(&self) -> &[Animation] {
        match self {
            Self::Motion(_) => &[],
            Self::Sequence(parts) => parts,
            Self::Laps(part) | Self::ThereAndBack(part) | Self::Held(part) => {
                std::slice::from_ref(part)
            }
        }
    }
}

/// A number of seconds that is negative, NaN or infinite counts as zero.
fn duration(seconds: f32) -> Duration {
    Duration::try_from_secs_f32(seconds).unwrap_or_default()
}

fn remainder(age: Duration, lap: Duration) -> Duration {
    Duration::from_nanos_u128(age.as_nanos() % lap.as_nanos())
}
