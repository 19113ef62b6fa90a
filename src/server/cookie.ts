import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { SESSION_DAYS } from "../pool/credentials.ts";
import { originOf } from "./guards.ts";

/** Cookies do not tell ports apart, so the name does: two servers on one machine keep their own sessions. */
function cookieOf(c: Context) {
  const { protocol, port } = new URL(originOf(c));
  const secure = protocol === "https:";
  return [
    `${secure ? "__Host-" : ""}metier${port}`,
    { path: "/", secure, httpOnly: true, sameSite: "Strict" },
  ] as const;
}

/** An API key or a session's token as a bearer token, or else the session's cookie. */
export function secretOf(c: Context): string | undefined {
  const header = c.req.header("authorization");
  return /^bearer +(\S+)$/i.exec(header ?? "")?.[1] ?? getCookie(c, cookieOf(c)[0]);
}

export function keepSession(c: Context, secret: string): void {
  const [name, options] = cookieOf(c);
  setCookie(c, name, secret, { ...options, maxAge: SESSION_DAYS * 86_400 });
}

export const dropSession = (c: Context): void => void deleteCookie(c, ...cookieOf(c));
