import { z } from "zod";
import { decisionSchema } from "../../dock/filter/decision";
import { signatureSchema } from "../../dock/model/predictor";
import { layoutSchema } from "../../dock/space/layout";
import { settingsSchema } from "../../dock/space/settings";
import { kernelSchema } from "../../dock/spec/kernel";
import { specSchema } from "../../dock/spec/spec";
import { trialReportSchema } from "../../dock/trial/report";
import { learnwareAnswer, spaceAnswer, userAnswer } from "./answers";
import { type Door, DOORS } from "./doors";
import { HEADERS, placesOf } from "./places";
import type { Route } from "./route";
import { ROUTE_GROUPS } from "./routes";
import { API_ROOT, errorAnswer, listOf } from "./wire";

const SHARED: Record<string, z.ZodType> = {
  Decision: decisionSchema,
  Error: errorAnswer,
  Kernel: kernelSchema,
  Layout: layoutSchema,
  Learnware: learnwareAnswer,
  Settings: settingsSchema,
  Signature: signatureSchema,
  Space: spaceAnswer,
  Spec: specSchema,
  TrialReport: trialReportSchema,
  User: userAnswer,
};

const OPTIONS = { io: "input", unrepresentable: "any" } as const;
const BINARY = { "application/octet-stream": {} };
const DOWNLOADS = { file: BINARY, csv: { "text/csv": {} } };
const uri = (name: string): string => `#/components/schemas/${name}`;

/** Adds a schema to the document's components, unless it is there, and gives a reference to it. */
type Refer = (name: string, schema: z.ZodType) => object;

function requestOf(endpoint: Route | Door, refer: Refer): object {
  const places = placesOf(endpoint);
  const parameters = (["path", "query", "header"] as const).flatMap((place) =>
    Object.entries(places[place]).map(([name, field]) => ({
      name: place === "header" ? HEADERS[name] : name,
      in: place,
      required: !field.safeParse(undefined).success,
      schema: { ...z.toJSONSchema(field, OPTIONS), $schema: undefined },
    })),
  );
  if (places.streamed) return { parameters, requestBody: { required: true, content: BINARY } };
  if (Object.keys(places.json).length === 0) return { parameters };

  const input = refer(`${endpoint.name}Input`, z.strictObject(places.json));
  const files = Object.keys(places.files).map((name) => [name, { type: "string", format: "binary" }]);
  const properties = { ...Object.fromEntries(files), input };
  const content =
    files.length > 0
      ? {
          "multipart/form-data": {
            schema: { type: "object", properties, required: Object.keys(properties) },
          },
        }
      : { "application/json": { schema: input } };
  return { parameters, requestBody: { required: true, content } };
}

function responsesOf({ name, answer = z.looseObject({}), cursor }: Route | Door, refer: Refer): object {
  const json = (schema: z.ZodType): object => ({
    "application/json": { schema: refer(`${name}Answer`, schema) },
  });
  return {
    200: {
      description: "Done",
      content: typeof answer === "string" ? DOWNLOADS[answer] : json(cursor ? listOf(answer) : answer),
    },
    default: { description: "Refused", content: json(errorAnswer) },
  };
}

function accessOf(endpoint: Route | Door): object {
  if ("open" in endpoint) return { security: [] };
  const { need, operation } = endpoint;
  const token = need === "session" ? "No token can call it" : `A token needs the ${need} scope`;
  return {
    description: `Needs the ${operation.rules.role} role. ${token}.`,
    security: [...(need === "session" ? [] : [{ token: [] }]), { session: [] }],
  };
}

function build(): object {
  const registry = z.registry<{ id: string }>();
  const refer: Refer = (id, schema) => {
    if (!registry.has(schema)) registry.add(schema, { id });
    return { $ref: uri(registry.get(schema)!.id) };
  };
  for (const [name, schema] of Object.entries(SHARED)) refer(name, schema);

  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, endpoints] of Object.entries({ ...ROUTE_GROUPS, Sessions: DOORS })) {
    for (const endpoint of endpoints) {
      (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = {
        operationId: endpoint.name,
        tags: [tag],
        summary: endpoint.summary,
        ...accessOf(endpoint),
        ...requestOf(endpoint, refer),
        responses: responsesOf(endpoint, refer),
      };
    }
  }
  const schemas = Object.entries(z.toJSONSchema(registry, { ...OPTIONS, uri }).schemas);
  return {
    openapi: "3.1.0",
    info: { title: "Learnware Dock", version: "1" },
    servers: [{ url: API_ROOT }],
    paths,
    components: {
      schemas: Object.fromEntries(
        schemas.map(([name, schema]) => [name, { ...schema, $schema: undefined, $id: undefined }]),
      ),
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        session: {
          type: "apiKey",
          in: "header",
          name: "Cookie",
          description: "The cookie that POST /session sets",
        },
      },
    },
  };
}

let built: object | undefined;

export const openApiDocument = (): object => (built ??= build());
