import { createElement } from 'react';
import { Refusal } from '../../basics/refusal.ts';
import { choices, inBattle, menu } from '../../game/choices.ts';
import { type Command, type Game, gmOf } from '../../game/game.ts';
import { pictureOf } from '../../game/picture.ts';
import type { Gm } from '../../gm/gm.ts';
import { canStand } from '../../play/prompts.ts';
import type { Session } from '../../play/session.ts';
import { conditionsOf } from '../../words/bearings.ts';
import { retagged } from '../../words/narrate.ts';
import { Recap, wasOrder } from '../../words/recap.ts';
import { transcriptAfter } from '../../words/transcript.ts';
import type { App } from '../app.tsx';
import { BattleView, type Dressing } from '../battle/BattleView.tsx';
import { Camera } from '../battle/camera.ts';
import { tallyRows } from '../battle/cards.ts';
import { BattleControls } from '../battle/controls.ts';
import { dressingOf } from '../battle/dressing.ts';
import { openingPrompt, outcomePrompt } from '../battle/prompts.ts';
import { Playback } from '../playback.ts';
import { type Binding, on, type Screen } from '../screen.ts';
import { Choosing } from '../story/choosing.ts';
import { Hangar } from '../story/hangar.tsx';
import { optionsOf } from '../story/option.ts';
import { Scroll, StoryView } from '../story/StoryView.tsx';
import type { Key } from '../terminal/keys.ts';
import type { Size } from '../terminal/terminal.ts';
import { asideBindings } from './asides.ts';
import type { Host } from './host.ts';
import { isYesOrNo, questionBindings, questionRows } from './question.ts';
import { Coach } from './tips.ts';

/** A game in play. It draws the picture, and hands keys to the controls for whatever stage it is at. */
export class GameScreen implements Screen, Host {
  seen: Game;
  gm: Gm;
  private readonly playback: Playback;
  private readonly choosing = new Choosing(this);
  private readonly camera = new Camera();
  private readonly coach: Coach;
  private scroll = new Scroll();
  private battle?: BattleControls;
  private hangar?: Hangar;
  private recap?: Recap;
  /** A battle's opening words stay under the map until the first order. */
  private opening = true;

  constructor(
    readonly app: App,
    private readonly session: Session,
  ) {
    this.coach = new Coach(app);
    this.seen = session.view();
    this.gm = gmOf(this.seen);
    const { seed, pilots } = app.settings.handedOver;
    if (seed === session.seed) for (const pilot of pilots) session.handedOver.add(pilot);
    const transcript = transcriptAfter(
      session.recording.log.flatMap(({ entries }) => entries),
      pictureOf(this.seen),
      ({ id }, sofar) => {
        if (wasOrder(id, sofar.picture, session.handedOver)) this.recap = new Recap(sofar);
      },
    );
    this.playback = new Playback(
      transcript,
      () => app.settings.animation,
      () => app.redraw(),
    );
    session.prompts = app.settings.prompts;
    session.slot.onNews = (news) => {
      app.message = news;
      app.redraw();
    };
    app.message = session.notice;
    this.playback.play(session.resume());
    this.playback.skip();
    this.refresh();
    this.opening = (this.seen.campaign.field?.round ?? 1) <= 1;
  }

  get asking() {
    return this.seen.pending !== undefined;
  }

  get handedOver() {
    return this.session.handedOver;
  }

  private refresh(): void {
    const { campaign: before, pending: wasAsked } = this.seen;
    this.seen = this.session.view();
    this.gm = gmOf(this.seen);
    const { campaign, pending } = this.seen;
    const { stage, page } = campaign;
    const fighting = inBattle(this.seen);
    const offered = fighting && !pending ? [] : menu(this.seen);
    const samePlace =
      page.title === before.page.title &&
      stage.at === before.stage.at &&
      (stage.at === 'packing' || stage.at === 'rest');
    const advised = offered.findIndex(({ id }) => id === pending?.question.advice);
    this.choosing.show(
      stage.at === 'hangar' ? [] : optionsOf(offered),
      pending ? advised : samePlace ? this.choosing.menu.index : 0,
    );
    this.scroll = new Scroll();
    // Enemies who go first may raise questions before there has been a chance to read the orders.
    this.opening = stage.at === 'battle' && (before.stage.at !== 'battle' || (this.opening && !!wasAsked));
    this.hangar = stage.at === 'hangar' ? (this.hangar ?? new Hangar(this, stage.pilot)) : undefined;
    this.hangar?.refresh(offered);
    if (!fighting) this.battle = undefined;
    else if (!pending && this.battle) this.battle.refresh();
    else if (!pending) this.battle = new BattleControls(this, this.camera);
    // A kind of question joins the settings when it is first met.
    const { prompts } = this.app.settings;
    if (pending && canStand(pending.question) && !prompts[pending.question.kind])
      this.app.changeSettings({ prompts: { ...prompts, [pending.question.kind]: 'ask' } });
  }

  give(command: Command, instant = false): void {
    this.session.prompts = this.app.settings.prompts;
    if (!instant && !this.asking) this.recap = new Recap(this.playback.transcript);
    this.playback.play(this.session.give(command));
    if (instant) this.playback.skip();
    else this.coach.acted();
    this.refresh();
    this.app.message ??= this.session.slot.trouble;
  }

  conditionsOf(unit: string): string[] {
    const figure = this.playback.transcript.picture.field?.figures[unit];
    return figure ? conditionsOf(figure).map((name) => name.replace(/ \d+$/, '')) : [];
  }

  private hint(): void {
    const { id } = this.session.hint();
    const { label, aside } =
      choices(this.seen)
        .find((choice) => choice.id === id)
        ?.describe() ?? {};
    throw new Refusal(
      `Hint: ${retagged(label ?? '', this.seen.campaign.field?.units ?? [])}${aside ? ` (${aside})` : ''}. A plays it for you.`,
    );
  }

  /** Plays out the turn under way, or else makes one choice. */
  private autoplay(): void {
    const acting = () => (inBattle(this.seen) ? this.gm.fight.acting?.id : undefined);
    const { round } = this.seen.campaign.field ?? {};
    let unit = acting();
    do {
      const command = this.session.hint();
      if (command.id === 'retreat')
        throw new Refusal('The AI would retreat. That is your decision: see Esc.');
      this.give(command);
      unit ??= acting();
    } while (unit && acting() === unit && this.seen.campaign.field?.round === round);
  }

  /** Any key skips the animation, and then does what it does; but Enter never answers what has yet to be seen. */
  intercept(key: Key): boolean {
    const { pending, campaign } = this.seen;
    const over = campaign.stage.at === 'battle' && campaign.field?.outcome;
    const unseen = this.playback.busy && (pending || this.opening || over);
    this.playback.skip();
    return (!!unseen && key.name === 'enter') || this.choosing.intercept(key);
  }

  private ownBindings(): Binding[] {
    const { choosing, scroll, seen } = this;
    if (seen.pending) return questionBindings(this, seen.pending.question, choosing);
    if (this.battle)
      return [
        ...(this.opening && this.battle.idle
          ? [on(['enter', 'esc'], undefined, () => Object.assign(this, { opening: false }))]
          : []),
        ...this.battle.bindings(),
      ];
    if (this.hangar) return this.hangar.bindings();
    const { items } = choosing.menu;
    const back = items.find(({ choice }) => choice.kind === 'undo');
    const unread = scroll.below > 0 && items.length < 2;
    return [
      ...(unread
        ? [on('enter', 'more', () => scroll.turn())]
        : items.length
          ? choosing.bindings()
          : [on('enter', 'leave', () => this.app.close())]),
      on(' ', undefined, () => scroll.turn()),
      ...(items.some(({ choice }) => choice.id === 'finish')
        ? [on('f', 'finish for me', () => this.give({ id: 'finish' }))]
        : []),
      ...(back ? [on(['esc', 'backspace'], 'back', () => this.give({ id: back.choice.id }))] : []),
    ];
  }

  bindings(): Binding[] {
    if (this.playback.busy) return [on('', 'skips', () => {}, 'Any key')];
    if (this.choosing.typing) return this.choosing.bindings();
    const { pending } = this.seen;
    const topics = () =>
      (pending && [pending.question.kind.replaceAll('-', ' ')]) ??
      this.battle?.topics() ?? [(this.hangar?.choosing ?? this.choosing).menu.current?.about.topic ?? ''];
    const over = this.seen.campaign.stage.at === 'ended';
    return [
      ...this.ownBindings(),
      ...(over ? [] : [on('s', undefined, () => this.hint()), on('A', undefined, () => this.autoplay())]),
      on('T', undefined, () => this.coach.toggle()),
      ...asideBindings(this, this.playback.transcript, this.session, topics),
    ];
  }

  private dressing(): Dressing {
    const { picture, account } = this.playback.transcript;
    const { field, question, page } = picture;
    if (this.playback.busy || !field) return {};
    if (question) {
      const rows = (width: number) => questionRows(question, this.choosing, width);
      return { prompt: rows, aside: isYesOrNo(question) ? rows : undefined, recap: this.recap };
    }
    if (field.outcome)
      return {
        prompt: outcomePrompt(field.outcome),
        panel: (width) => ['', ...tallyRows(account?.tally ?? [], Math.min(width, 32))],
      };
    // Long orders would hide the map, so they give way as soon as the player looks about; `?` has them again.
    const prompt = openingPrompt(page, !this.battle?.idle);
    return {
      ...(this.battle && dressingOf(this.battle, field)),
      prompt: this.opening ? prompt : undefined,
      recap: this.recap,
    };
  }

  draw(size: Size) {
    const { playback, camera, scroll } = this;
    const { field, banner } = playback.transcript.picture;
    const moment = { game: this.seen, battle: this.battle, option: this.choosing.menu.current };
    const tip = playback.busy ? undefined : this.coach.tipFor(moment);
    if (field && banner.phase === 'battle')
      return createElement(BattleView, { playback, field, camera, size, tip, dressing: this.dressing() });
    if (this.hangar) return this.hangar.draw(size);
    return createElement(StoryView, {
      playback,
      scroll,
      size,
      tip,
      choosing: playback.busy ? undefined : this.choosing,
    });
  }

  /** A squadmate may have been handed over while the game was paused. */
  resumed(): void {
    const events = this.session.resume();
    this.playback.play(events);
    if (events.length) this.refresh();
  }

  closed(): void {
    this.playback.skip();
    this.session.slot.close();
  }
}
