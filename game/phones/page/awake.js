// Keeps the screen on. Plain HTTP has no Wake Lock, but no phone sleeps while a video plays, so
// long as that has a sound track, is not muted and does not loop.

import { remembered } from "./session.js";

const REWIND_AFTER = 4; // seconds, of its eight

// It is a data: URL because Safari asks a server for ranges. Black and silent, from:
//   ffmpeg -f lavfi -i color=black:s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 8 \
//     -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 \
//     -c:a aac -bitexact -movflags +faststart awake.mp4
const FILM = `data:video/mp4;base64,\
AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAW3bW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAAA+gAAAQAAAQAA\
AAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAA\
Aol0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAAA+gAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAA\
AAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAAPoAAAAAAAABAAAAAAIBbWRpYQAAACBtZGhk\
AAAAAAAAAAAAAAAAAABAAAACAABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABrG1p\
bmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAWxzdGJsAAAAuHN0c2QA\
AAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAA\
AAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAA\
AQAAAAEAAAAUYnRydAAAAAAAAABTAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAIAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0\
c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADRzdHN6AAAAAAAAAAAAAAAIAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkA\
AAAwc3RjbwAAAAAAAAAIAAAF6wAABh0AAAZHAAAGcQAABpoAAAbDAAAG6AAABxEAAAJ9dHJhawAAAFx0a2hkAAAAAwAAAAAAAAAA\
AAAAAgAAAAAAAPoAAAAAAAAAAAAAAAABAQAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAA\
JGVkdHMAAAAcZWxzdAAAAAAAAAABAAD6AAAABAAAAQAAAAAB9W1kaWEAAAAgbWRoZAAAAAAAAAAAAAAAAAAAH0AAAP4AVcQAAAAA\
AC1oZGxyAAAAAAAAAABzb3VuAAAAAAAAAAAAAAAAU291bmRIYW5kbGVyAAAAAaBtaW5mAAAAEHNtaGQAAAAAAAAAAAAAACRkaW5m\
AAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAWRzdGJsAAAAfnN0c2QAAAAAAAAAAQAAAG5tcDRhAAAAAAAAAAEAAAAAAAAA\
AAABABAAAAAAH0AAAAAAADZlc2RzAAAAAAOAgIAlAAIABICAgBdAFQAAAAAAu4AAAAD7BYCAgAUViFblAAaAgIABAgAAABRidHJ0\
AAAAAAAAu4AAAAD7AAAAIHN0dHMAAAAAAAAAAgAAAD8AAAQAAAAAAQAAAgAAAABAc3RzYwAAAAAAAAAEAAAAAQAAAAEAAAABAAAA\
AgAAAAgAAAABAAAABwAAAAcAAAABAAAACAAAAAgAAAABAAAAFHN0c3oAAAAAAAAABAAAAEAAAAA0c3RjbwAAAAAAAAAJAAAF5wAA\
Bf0AAAYnAAAGUQAABnoAAAajAAAGzAAABvEAAAcaAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAA\
AQAAAEAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhm\
cmVlAAABW21kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qA\
ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcA\
AAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEY\
IAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAW9QEYIAcBGCAHARggBwEYIAcBGCAHARgg\
BwEYIAcBGCAHAAAABUGa4BX1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAc=`;

export class Awake {
  constructor() {
    /** The guest's switch: the video stops an iPhone's own music. */
    this.isOn = remembered("awake") !== "no";
    this.isNeeded = false;
    this.video = document.createElement("video");
    this.video.setAttribute("playsinline", "");
    this.video.setAttribute("aria-hidden", "true");
    this.video.disableRemotePlayback = true;
    this.video.ontimeupdate = () => {
      if (this.video.currentTime > REWIND_AFTER) this.video.currentTime = 0;
    };
    document.body.append(this.video);
    // It may start only from a tap, and stops whenever the page is left.
    for (const kind of ["click", "touchend"]) addEventListener(kind, () => this.follow(), true);
    document.addEventListener("visibilitychange", () => this.follow());
  }

  /** @param {boolean} isNeeded */
  need(isNeeded) {
    this.isNeeded = isNeeded;
    if (!isNeeded) this.follow();
  }

  toggle() {
    this.isOn = !this.isOn;
    remembered("awake", this.isOn ? "yes" : "no");
    this.follow();
  }

  follow() {
    const { video } = this;
    if (!(this.isOn && this.isNeeded) || document.hidden) return video.pause();
    if (!video.src) video.src = FILM;
    if (video.paused) video.play().catch(() => {}); // the next tap tries again
  }
}
