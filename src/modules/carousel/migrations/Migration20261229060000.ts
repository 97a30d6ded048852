import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261229060000 extends Migration {
  override up(): void {
    this.addSql("create table carousel_state as select gen_random_uuid() as version")
    // A trigger, so that the version is replaced in the same commit, whichever workflow writes.
    this.addSql(`
      create function renew_carousel_version() returns trigger language plpgsql as $$
      begin
        update carousel_state set version = gen_random_uuid();
        return null;
      end $$`)
    this.addSql(`
      create trigger renew_version before insert or update or delete on carousel_slide
      execute function renew_carousel_version()`)
  }

  override down(): void {
    this.addSql("drop function renew_carousel_version cascade")
    this.addSql("drop table carousel_state")
  }
}
