BEGIN TRANSACTION;
CREATE TABLE "accounts_signinlink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token_hash" varchar(64) NOT NULL UNIQUE, "purpose" varchar(16) NOT NULL, "expires_at" datetime NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "issued_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_signinlink" VALUES(1,'104afafa4d5c402bbc7f6209cd12ebff080b6979b666b922af92e28a0790b264','set_password','2027-01-05 10:38:09.833706',6,NULL);
CREATE TABLE "accounts_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "first_name" varchar(150) NOT NULL, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL);
INSERT INTO "accounts_user" VALUES(1,'!dGWV0hDjhlGnfiCvWgqMyZ0XsvNdM6I8pPi00YMs',NULL,0,'reviewer','','','',1,1,'2027-01-02 10:38:03.212723');
INSERT INTO "accounts_user" VALUES(2,'!jzYZkhlxnWfsRQhtIoxjbngIb8HNy4S9yNUn7WuK',NULL,0,'owner','','','',0,1,'2027-01-02 10:38:03.262330');
INSERT INTO "accounts_user" VALUES(3,'!FSEb1NkUb9hrWUIYCD7ro9spyIAEp1mSKaQOmkL2',NULL,0,'member','','','',0,1,'2027-01-02 10:38:05.863246');
INSERT INTO "accounts_user" VALUES(4,'!6tPU8jU2XujyFEVlKIMhqyB7J7QKGVbEOVgxyc2X',NULL,0,'keeper','','','',0,1,'2027-01-02 10:38:06.243625');
INSERT INTO "accounts_user" VALUES(5,'!j5IBvv4TyS2O0T7UIyLHIIyX1P0tK5iSfqwHOMk2',NULL,0,'steward','','','',1,1,'2027-01-02 10:38:06.963539');
INSERT INTO "accounts_user" VALUES(6,'!y7WB5APe9TXnpSFl2Lsi5Rm6kexgs2DAPyWUTG6E','2027-01-02 10:38:09.746514',1,'admin','','','',1,1,'2027-01-02 10:38:09.707714');
CREATE TABLE "accounts_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_user_groups" VALUES(1,1,1);
INSERT INTO "accounts_user_groups" VALUES(2,5,1);
CREATE TABLE "accounts_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_user_user_permissions" VALUES(1,5,117);
CREATE TABLE "agents_agent" ("id" char(32) NOT NULL PRIMARY KEY, "name" varchar(64) NOT NULL, "model" varchar(100) NOT NULL, "scopes" varchar(255) NOT NULL, "suspended" bool NOT NULL, "created_at" datetime NOT NULL, "owner_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_agent_a_name" UNIQUE ("owner_id", "name"));
INSERT INTO "agents_agent" VALUES('14cbc40024db44249273c6ae864919bb','scribe','qx-32b','read cases followups posts runs suggest',0,'2027-01-02 10:38:06.255785',4);
INSERT INTO "agents_agent" VALUES('9e513e51246d45a199f4c8f70ff65c88','idle','m','read',0,'2027-01-02 10:38:09.760884',6);
CREATE TABLE "agents_allowance" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "deadline" datetime NULL, "max_tool_calls" integer unsigned NOT NULL CHECK ("max_tool_calls" >= 0), "max_retries" integer unsigned NOT NULL CHECK ("max_retries" >= 0), "budget" real NULL, "budget_unit" varchar(16) NOT NULL, "may_change" text NOT NULL, "tool_calls" integer unsigned NOT NULL CHECK ("tool_calls" >= 0), "retries" integer unsigned NOT NULL CHECK ("retries" >= 0), "spent" real NOT NULL, "stored_bytes" integer unsigned NOT NULL CHECK ("stored_bytes" >= 0), "steps_done" bool NOT NULL, "stopped_by" varchar(16) NOT NULL, "wanted" text NOT NULL, "extended_at" datetime NULL, "ended_at" datetime NULL, "touched_at" datetime NOT NULL, "agent_id" char(32) NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "no_call_past_the_limit" CHECK ("tool_calls" <= ("max_tool_calls")));
INSERT INTO "agents_allowance" VALUES(1,NULL,200,100,NULL,'tokens','*',1,5,0.0,184,0,'','',NULL,NULL,'2027-01-02 10:38:06.692891','14cbc40024db44249273c6ae864919bb');
CREATE TABLE "agents_checkpoint" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "tables" text NOT NULL CHECK ((JSON_VALID("tables") OR "tables" IS NULL)), "note" text NOT NULL, "reverts_to" integer unsigned NULL CHECK ("reverts_to" >= 0), "last_effect" bigint unsigned NOT NULL CHECK ("last_effect" >= 0), "created_at" datetime NOT NULL, "run_id" char(32) NOT NULL REFERENCES "agents_run" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_checkpoint_a_version" UNIQUE ("run_id", "version"));
INSERT INTO "agents_checkpoint" VALUES(1,1,'{"facts": [{"id": "a", "text": "tab\there, \"quotes\", a \\N and a back\\slash, \ud83d\ude00, \n and 1e22", "assumption": true}], "decisions": [], "steps": [{"id": "x", "text": "Do x", "status": "pending"}]}','',NULL,0,'2027-01-02 10:38:06.380383','4d6c5f2f0eba44a0883ae2ffd13faf01');
CREATE TABLE "agents_receipt" ("id" varchar(64) NOT NULL PRIMARY KEY, "derived_key" varchar(64) NOT NULL, "tool" varchar(64) NOT NULL, "created_at" datetime NOT NULL, "expires_at" datetime NULL, "agent_id" char(32) NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "run_version" integer unsigned NULL CHECK ("run_version" >= 0), "run_id" char(32) NULL REFERENCES "agents_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_receipt" VALUES('bfb195ada482e2335ca6fb31d451163ac346f26cdbeae38832185acba88f6513','d8ec2cb3f9ad1d4254ae0de1b5497db305657ec35a0385ca371a0431dc90d927','open_run','2027-01-02 10:38:06.335678',NULL,'14cbc40024db44249273c6ae864919bb',NULL,0,'4d6c5f2f0eba44a0883ae2ffd13faf01');
INSERT INTO "agents_receipt" VALUES('2572ba4e748d1e3172a50fb225f929050ef9849604d58c5daac65ad2c1a53b67','b6e29ca10d22874b7c6ea438c6804d18c563f118716feae6d4e10a13faca8e12','save_checkpoint','2027-01-02 10:38:06.381799',NULL,'14cbc40024db44249273c6ae864919bb',NULL,1,'4d6c5f2f0eba44a0883ae2ffd13faf01');
INSERT INTO "agents_receipt" VALUES('23f40c121f91bd099ca57d70404e1671b983f18aa59d855076af4c809c6d9ae3','5eaccc2e881aeb382295436ba37cfc871d1f492951522ee6a2520959561a7a01','submit_case_draft','2027-01-02 10:38:06.521007',NULL,'14cbc40024db44249273c6ae864919bb','30c2b16ada7a41d7bd02f46d32557ab8',NULL,NULL);
CREATE TABLE "agents_run" ("id" char(32) NOT NULL PRIMARY KEY, "goal" text NOT NULL, "forked_at_version" integer unsigned NULL CHECK ("forked_at_version" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "spent" real NOT NULL, "created_at" datetime NOT NULL, "allowance_id" bigint NOT NULL REFERENCES "agents_allowance" ("id") DEFERRABLE INITIALLY DEFERRED, "forked_from_id" char(32) NULL REFERENCES "agents_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_run" VALUES('4d6c5f2f0eba44a0883ae2ffd13faf01','整理示例案例',NULL,1,0.0,'2027-01-02 10:38:06.334734',1,NULL);
CREATE TABLE "agents_runeffect" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "step" text NOT NULL, "derived_key" varchar(64) NOT NULL, "tool" varchar(64) NOT NULL, "replayed" bool NOT NULL, "created_at" datetime NOT NULL, "allowance_id" bigint NOT NULL REFERENCES "agents_allowance" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" char(32) NOT NULL REFERENCES "agents_run" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_effect_a_key" UNIQUE ("allowance_id", "derived_key"));
INSERT INTO "agents_runeffect" VALUES(1,'x','5eaccc2e881aeb382295436ba37cfc871d1f492951522ee6a2520959561a7a01','submit_case_draft',0,'2027-01-02 10:38:06.522519',1,'4d6c5f2f0eba44a0883ae2ffd13faf01','30c2b16ada7a41d7bd02f46d32557ab8');
CREATE TABLE "agents_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token_hash" varchar(64) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "revoked_at" datetime NULL, "agent_id" char(32) NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_token" VALUES(1,'6561afa908124d2fe267b30c28131c73fc15dfe1c2d3912bfca30d0bc6498e59','2027-01-02 10:38:06.258727','2027-04-02 10:38:06.258404',NULL,'14cbc40024db44249273c6ae864919bb');
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Moderators');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,70);
INSERT INTO "auth_group_permissions" VALUES(2,1,69);
INSERT INTO "auth_group_permissions" VALUES(3,1,65);
INSERT INTO "auth_group_permissions" VALUES(4,1,61);
INSERT INTO "auth_group_permissions" VALUES(5,1,53);
INSERT INTO "auth_group_permissions" VALUES(6,1,66);
INSERT INTO "auth_group_permissions" VALUES(7,1,102);
INSERT INTO "auth_group_permissions" VALUES(8,1,99);
INSERT INTO "auth_group_permissions" VALUES(9,1,100);
INSERT INTO "auth_group_permissions" VALUES(10,1,108);
INSERT INTO "auth_group_permissions" VALUES(11,1,107);
INSERT INTO "auth_group_permissions" VALUES(12,1,5);
INSERT INTO "auth_group_permissions" VALUES(13,1,12);
INSERT INTO "auth_group_permissions" VALUES(14,1,10);
INSERT INTO "auth_group_permissions" VALUES(15,1,28);
INSERT INTO "auth_group_permissions" VALUES(16,1,115);
INSERT INTO "auth_group_permissions" VALUES(17,1,116);
INSERT INTO "auth_group_permissions" VALUES(18,1,123);
INSERT INTO "auth_group_permissions" VALUES(19,1,129);
INSERT INTO "auth_group_permissions" VALUES(20,1,118);
INSERT INTO "auth_group_permissions" VALUES(21,1,112);
INSERT INTO "auth_group_permissions" VALUES(22,1,122);
INSERT INTO "auth_group_permissions" VALUES(23,1,146);
INSERT INTO "auth_group_permissions" VALUES(24,1,147);
INSERT INTO "auth_group_permissions" VALUES(25,1,142);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(2,1,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(3,1,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(4,1,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(5,2,'add_signinlink','Can add invitation or reset link');
INSERT INTO "auth_permission" VALUES(6,2,'change_signinlink','Can change invitation or reset link');
INSERT INTO "auth_permission" VALUES(7,2,'delete_signinlink','Can delete invitation or reset link');
INSERT INTO "auth_permission" VALUES(8,2,'view_signinlink','Can view invitation or reset link');
INSERT INTO "auth_permission" VALUES(9,3,'add_agent','Can add agent');
INSERT INTO "auth_permission" VALUES(10,3,'change_agent','Can change agent');
INSERT INTO "auth_permission" VALUES(11,3,'delete_agent','Can delete agent');
INSERT INTO "auth_permission" VALUES(12,3,'view_agent','Can view agent');
INSERT INTO "auth_permission" VALUES(13,4,'add_receipt','Can add receipt');
INSERT INTO "auth_permission" VALUES(14,4,'change_receipt','Can change receipt');
INSERT INTO "auth_permission" VALUES(15,4,'delete_receipt','Can delete receipt');
INSERT INTO "auth_permission" VALUES(16,4,'view_receipt','Can view receipt');
INSERT INTO "auth_permission" VALUES(17,5,'add_token','Can add token');
INSERT INTO "auth_permission" VALUES(18,5,'change_token','Can change token');
INSERT INTO "auth_permission" VALUES(19,5,'delete_token','Can delete token');
INSERT INTO "auth_permission" VALUES(20,5,'view_token','Can view token');
INSERT INTO "auth_permission" VALUES(21,6,'add_allowance','Can add allowance');
INSERT INTO "auth_permission" VALUES(22,6,'change_allowance','Can change allowance');
INSERT INTO "auth_permission" VALUES(23,6,'delete_allowance','Can delete allowance');
INSERT INTO "auth_permission" VALUES(24,6,'view_allowance','Can view allowance');
INSERT INTO "auth_permission" VALUES(25,7,'add_run','Can add run');
INSERT INTO "auth_permission" VALUES(26,7,'change_run','Can change run');
INSERT INTO "auth_permission" VALUES(27,7,'delete_run','Can delete run');
INSERT INTO "auth_permission" VALUES(28,7,'view_run','Can view run');
INSERT INTO "auth_permission" VALUES(29,8,'add_checkpoint','Can add checkpoint');
INSERT INTO "auth_permission" VALUES(30,8,'change_checkpoint','Can change checkpoint');
INSERT INTO "auth_permission" VALUES(31,8,'delete_checkpoint','Can delete checkpoint');
INSERT INTO "auth_permission" VALUES(32,8,'view_checkpoint','Can view checkpoint');
INSERT INTO "auth_permission" VALUES(33,9,'add_runeffect','Can add run effect');
INSERT INTO "auth_permission" VALUES(34,9,'change_runeffect','Can change run effect');
INSERT INTO "auth_permission" VALUES(35,9,'delete_runeffect','Can delete run effect');
INSERT INTO "auth_permission" VALUES(36,9,'view_runeffect','Can view run effect');
INSERT INTO "auth_permission" VALUES(37,10,'add_record','Can add record');
INSERT INTO "auth_permission" VALUES(38,10,'change_record','Can change record');
INSERT INTO "auth_permission" VALUES(39,10,'delete_record','Can delete record');
INSERT INTO "auth_permission" VALUES(40,10,'view_record','Can view record');
INSERT INTO "auth_permission" VALUES(41,11,'add_turn','Can add turn');
INSERT INTO "auth_permission" VALUES(42,11,'change_turn','Can change turn');
INSERT INTO "auth_permission" VALUES(43,11,'delete_turn','Can delete turn');
INSERT INTO "auth_permission" VALUES(44,11,'view_turn','Can view turn');
INSERT INTO "auth_permission" VALUES(45,12,'add_check','Can add check');
INSERT INTO "auth_permission" VALUES(46,12,'change_check','Can change check');
INSERT INTO "auth_permission" VALUES(47,12,'delete_check','Can delete check');
INSERT INTO "auth_permission" VALUES(48,12,'view_check','Can view check');
INSERT INTO "auth_permission" VALUES(49,16,'add_bucket','Can add bucket');
INSERT INTO "auth_permission" VALUES(50,16,'change_bucket','Can change bucket');
INSERT INTO "auth_permission" VALUES(51,16,'delete_bucket','Can delete bucket');
INSERT INTO "auth_permission" VALUES(52,16,'view_bucket','Can view bucket');
INSERT INTO "auth_permission" VALUES(53,17,'add_erasure','Can add Erase text');
INSERT INTO "auth_permission" VALUES(54,18,'add_revision','Can add revision');
INSERT INTO "auth_permission" VALUES(55,18,'change_revision','Can change revision');
INSERT INTO "auth_permission" VALUES(56,18,'delete_revision','Can delete revision');
INSERT INTO "auth_permission" VALUES(57,18,'view_revision','Can view revision');
INSERT INTO "auth_permission" VALUES(58,19,'add_case','Can add case');
INSERT INTO "auth_permission" VALUES(59,19,'change_case','Can change case');
INSERT INTO "auth_permission" VALUES(60,19,'delete_case','Can delete case');
INSERT INTO "auth_permission" VALUES(61,19,'view_case','Can view case');
INSERT INTO "auth_permission" VALUES(62,20,'add_source','Can add forum post');
INSERT INTO "auth_permission" VALUES(63,20,'change_source','Can change forum post');
INSERT INTO "auth_permission" VALUES(64,20,'delete_source','Can delete forum post');
INSERT INTO "auth_permission" VALUES(65,20,'view_source','Can view forum post');
INSERT INTO "auth_permission" VALUES(66,21,'add_submission','Can add submission');
INSERT INTO "auth_permission" VALUES(67,21,'change_submission','Can change submission');
INSERT INTO "auth_permission" VALUES(68,21,'delete_submission','Can delete submission');
INSERT INTO "auth_permission" VALUES(69,21,'view_submission','Can view submission');
INSERT INTO "auth_permission" VALUES(70,21,'review_submission','Can review submissions');
INSERT INTO "auth_permission" VALUES(71,22,'add_sitetest','Can add site test');
INSERT INTO "auth_permission" VALUES(72,22,'change_sitetest','Can change site test');
INSERT INTO "auth_permission" VALUES(73,22,'delete_sitetest','Can delete site test');
INSERT INTO "auth_permission" VALUES(74,22,'view_sitetest','Can view site test');
INSERT INTO "auth_permission" VALUES(75,23,'add_ruling','Can add ruling');
INSERT INTO "auth_permission" VALUES(76,23,'change_ruling','Can change ruling');
INSERT INTO "auth_permission" VALUES(77,23,'delete_ruling','Can delete ruling');
INSERT INTO "auth_permission" VALUES(78,23,'view_ruling','Can view ruling');
INSERT INTO "auth_permission" VALUES(79,24,'add_followup','Can add followup');
INSERT INTO "auth_permission" VALUES(80,24,'change_followup','Can change followup');
INSERT INTO "auth_permission" VALUES(81,24,'delete_followup','Can delete followup');
INSERT INTO "auth_permission" VALUES(82,24,'view_followup','Can view followup');
INSERT INTO "auth_permission" VALUES(83,25,'add_finding','Can add finding');
INSERT INTO "auth_permission" VALUES(84,25,'change_finding','Can change finding');
INSERT INTO "auth_permission" VALUES(85,25,'delete_finding','Can delete finding');
INSERT INTO "auth_permission" VALUES(86,25,'view_finding','Can view finding');
INSERT INTO "auth_permission" VALUES(87,26,'add_decision','Can add decision');
INSERT INTO "auth_permission" VALUES(88,26,'change_decision','Can change decision');
INSERT INTO "auth_permission" VALUES(89,26,'delete_decision','Can delete decision');
INSERT INTO "auth_permission" VALUES(90,26,'view_decision','Can view decision');
INSERT INTO "auth_permission" VALUES(91,27,'add_modelsuggestion','Can add model suggestion');
INSERT INTO "auth_permission" VALUES(92,27,'change_modelsuggestion','Can change model suggestion');
INSERT INTO "auth_permission" VALUES(93,27,'delete_modelsuggestion','Can delete model suggestion');
INSERT INTO "auth_permission" VALUES(94,27,'view_modelsuggestion','Can view model suggestion');
INSERT INTO "auth_permission" VALUES(95,28,'add_modelrequest','Can add model request');
INSERT INTO "auth_permission" VALUES(96,28,'change_modelrequest','Can change model request');
INSERT INTO "auth_permission" VALUES(97,28,'delete_modelrequest','Can delete model request');
INSERT INTO "auth_permission" VALUES(98,28,'view_modelrequest','Can view model request');
INSERT INTO "auth_permission" VALUES(99,29,'add_tool','Can add tool or model');
INSERT INTO "auth_permission" VALUES(100,29,'change_tool','Can change tool or model');
INSERT INTO "auth_permission" VALUES(101,29,'delete_tool','Can delete tool or model');
INSERT INTO "auth_permission" VALUES(102,29,'view_tool','Can view tool or model');
INSERT INTO "auth_permission" VALUES(103,35,'add_searchentry','Can add search entry');
INSERT INTO "auth_permission" VALUES(104,35,'change_searchentry','Can change search entry');
INSERT INTO "auth_permission" VALUES(105,35,'delete_searchentry','Can delete search entry');
INSERT INTO "auth_permission" VALUES(106,35,'view_searchentry','Can view search entry');
INSERT INTO "auth_permission" VALUES(107,38,'add_release','Can add release');
INSERT INTO "auth_permission" VALUES(108,38,'view_release','Can view release');
INSERT INTO "auth_permission" VALUES(109,45,'add_contributor','Can add contributor');
INSERT INTO "auth_permission" VALUES(110,45,'change_contributor','Can change contributor');
INSERT INTO "auth_permission" VALUES(111,45,'delete_contributor','Can delete contributor');
INSERT INTO "auth_permission" VALUES(112,45,'view_contributor','Can view contributor');
INSERT INTO "auth_permission" VALUES(113,45,'merge_contributor','Can merge two identities');
INSERT INTO "auth_permission" VALUES(114,45,'erase_contributor','Can erase a person');
INSERT INTO "auth_permission" VALUES(115,46,'view_entry','Can view ledger entry');
INSERT INTO "auth_permission" VALUES(116,46,'keep_ledger','Can enter, attest and retract work, and settle disputes');
INSERT INTO "auth_permission" VALUES(117,46,'read_sealed','Can read sealed entries');
INSERT INTO "auth_permission" VALUES(118,48,'view_question','Can view question about a pattern');
INSERT INTO "auth_permission" VALUES(119,49,'add_erasurerequest','Can add erasure request');
INSERT INTO "auth_permission" VALUES(120,49,'change_erasurerequest','Can change erasure request');
INSERT INTO "auth_permission" VALUES(121,49,'delete_erasurerequest','Can delete erasure request');
INSERT INTO "auth_permission" VALUES(122,49,'view_erasurerequest','Can view erasure request');
INSERT INTO "auth_permission" VALUES(123,50,'view_nomination','Can view nomination');
INSERT INTO "auth_permission" VALUES(124,51,'view_sealedreading','Can view reading of a sealed entry');
INSERT INTO "auth_permission" VALUES(125,52,'add_upkeep','Can add upkeep');
INSERT INTO "auth_permission" VALUES(126,52,'change_upkeep','Can change upkeep');
INSERT INTO "auth_permission" VALUES(127,52,'delete_upkeep','Can delete upkeep');
INSERT INTO "auth_permission" VALUES(128,52,'view_upkeep','Can view upkeep');
INSERT INTO "auth_permission" VALUES(129,53,'view_dispute','Can view dispute');
INSERT INTO "auth_permission" VALUES(130,54,'add_seenpost','Can add seen post');
INSERT INTO "auth_permission" VALUES(131,54,'change_seenpost','Can change seen post');
INSERT INTO "auth_permission" VALUES(132,54,'delete_seenpost','Can delete seen post');
INSERT INTO "auth_permission" VALUES(133,54,'view_seenpost','Can view seen post');
INSERT INTO "auth_permission" VALUES(134,55,'add_seentopic','Can add seen topic');
INSERT INTO "auth_permission" VALUES(135,55,'change_seentopic','Can change seen topic');
INSERT INTO "auth_permission" VALUES(136,55,'delete_seentopic','Can delete seen topic');
INSERT INTO "auth_permission" VALUES(137,55,'view_seentopic','Can view seen topic');
INSERT INTO "auth_permission" VALUES(138,56,'view_delivery','Can view delivery');
INSERT INTO "auth_permission" VALUES(139,59,'add_syncstatus','Can add sync status');
INSERT INTO "auth_permission" VALUES(140,59,'change_syncstatus','Can change sync status');
INSERT INTO "auth_permission" VALUES(141,59,'delete_syncstatus','Can delete sync status');
INSERT INTO "auth_permission" VALUES(142,59,'view_syncstatus','Can view sync status');
INSERT INTO "auth_permission" VALUES(143,60,'add_disappearance','Can add mass disappearance');
INSERT INTO "auth_permission" VALUES(144,60,'change_disappearance','Can change mass disappearance');
INSERT INTO "auth_permission" VALUES(145,60,'delete_disappearance','Can delete mass disappearance');
INSERT INTO "auth_permission" VALUES(146,60,'view_disappearance','Can view mass disappearance');
INSERT INTO "auth_permission" VALUES(147,60,'confirm_disappearance','Can confirm a mass disappearance');
INSERT INTO "auth_permission" VALUES(148,66,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(149,66,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(150,66,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(151,66,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(152,67,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(153,67,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(154,67,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(155,67,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(156,68,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(157,68,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(158,68,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(159,68,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(160,69,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(161,69,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(162,69,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(163,69,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(164,70,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(165,70,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(166,70,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(167,70,'view_session','Can view session');
CREATE TABLE "backups_install" ("id" smallint unsigned NOT NULL PRIMARY KEY CHECK ("id" >= 0), "identity" char(32) NOT NULL, "paused_since" datetime NULL, "unplaced" varchar(32) NOT NULL, CONSTRAINT "one_install" CHECK ("id" = 1));
INSERT INTO "backups_install" VALUES(1,'cd7dafc639f04caf9076bb328693bb72',NULL,'');
CREATE TABLE "backups_journalentry" ("id" char(32) NOT NULL PRIMARY KEY, "at" datetime NOT NULL, "kind" varchar(32) NOT NULL, "facts" text NOT NULL CHECK ((JSON_VALID("facts") OR "facts" IS NULL)));
INSERT INTO "backups_journalentry" VALUES('ddfa2e2fe47d4793a5680d5fdb9c50ff','2027-01-02 10:38:04.420703','case_number','{"number": 1, "is_known": true}');
INSERT INTO "backups_journalentry" VALUES('e86c932bf28c4bd0af2ad0d91a98fac9','2027-01-02 10:38:05.336092','case_number','{"number": 2, "is_known": true}');
INSERT INTO "backups_journalentry" VALUES('6e0811efea0a4bbd908cd2a9ad55317a','2027-01-02 10:38:05.753021','sealed','{"submission": "8499732cc6e84547b5ff33a3d14aefb4"}');
INSERT INTO "backups_journalentry" VALUES('a440524d00934ff39d6665fceb9998f8','2027-01-02 10:38:06.149618','text','{"key": "30e90b756e1a415e", "marks": [{"spelling": "plain", "length": 36, "salt": "7403046580cb8ff6a544430a3aa8a739", "digest": "b91f86a77f7b1e5b486082b395b8e7ef1b47453c60f01d7387b615e5e197c3f3", "clue": "10103333"}, {"spelling": "plain", "length": 6, "salt": "807f1ce9da9a14e9a5f96a7183c8f57f", "digest": "8d32fcbd42a435d4545546114466b81270f58703b4c1c05348e96ef0f81bca09", "clue": "30102120"}], "rulings": [{"length": 36, "salt": "af1761ee05a58f085f4d851f637723fe", "digest": "0cce6770e781c0bedfed96ad5579caf94f7bd8a2c3e4201fc2fea8dca4d7dd01"}, {"length": 6, "salt": "af1761ee05a58f085f4d851f637723fe", "digest": "8de7b042cee5e715dba6a28a965dfb9d010096f93754c4f32f509b14d15e554a"}], "exceptions": [], "pids": ["1002"], "topics": {"1002": "52"}, "submissions": ["6988ce5c3fb846f68d9f28d5aa7b7bc9"], "overlaps": false}');
INSERT INTO "backups_journalentry" VALUES('220e78ad85a347c3adbd1a05addee14e','2027-01-02 10:38:06.846911','case_number','{"number": 3, "is_known": true}');
INSERT INTO "backups_journalentry" VALUES('1960bcec2efb489ca6a790a200bd33b8','2027-01-02 10:38:07.419099','case_number','{"is_known": true, "number": 4}');
INSERT INTO "backups_journalentry" VALUES('57ff9a491cc04a4dbde1ac13dcfa9f82','2027-01-02 10:38:07.827194','sent','{"action": "post", "attempt": 1, "likeness": "3d85e8dc3b97b1faacd99255bdb91347e66ca18d3cc58753f01aca01fd515ca6", "marker": "D-THD6QSCGB3", "sent_at": "2027-01-02T10:38:07.821629Z", "subject": "ba4e9773-3b7d-4cdd-9c9d-3b88bec433ab", "uid": "300"}');
INSERT INTO "backups_journalentry" VALUES('b0ed0f9fcf4347c9a2855b0bcd23b681','2027-01-02 10:38:08.351860','sent','{"subject": "ff452b9b-b73d-477d-9110-78eefc32b5b9", "action": "post", "marker": "D-BDD8V67QJR", "likeness": "de807da946b2c70eb182c6488136b0a0dd4c79dd3437a4ca380ea55f694587b8", "attempt": 1, "uid": "300", "sent_at": "2027-01-02T10:38:08.346174Z"}');
CREATE TABLE "backups_lostcase" ("number" bigint NOT NULL PRIMARY KEY, "lost_at" datetime NOT NULL);
INSERT INTO "backups_lostcase" VALUES(4,'2027-01-02 10:38:08.084939');
CREATE TABLE "citations_check" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "agent_id" char(32) NOT NULL, "key" varchar(64) NOT NULL, "identifier" text NOT NULL, "verdict" varchar(16) NOT NULL, "mismatched" varchar(32) NOT NULL, "checked_at" datetime NOT NULL, CONSTRAINT "one_check_an_identifier" UNIQUE ("agent_id", "key"));
INSERT INTO "citations_check" VALUES(1,'14cbc40024db44249273c6ae864919bb','1316a70dd853fe62768eff398c5affbc04757afe0110b3571a405ca6cf2421fa','doi:10.5555/sample(2024)7','matches','','2027-01-02 10:38:06.738616');
CREATE TABLE "citations_check_drafts" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "check_id" bigint NOT NULL REFERENCES "citations_check" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "citations_check_drafts" VALUES(1,1,'30c2b16ada7a41d7bd02f46d32557ab8');
CREATE TABLE "citations_record" ("key" varchar(64) NOT NULL PRIMARY KEY, "state" varchar(16) NOT NULL, "agency" text NOT NULL, "titles" text NOT NULL, "authors" text NOT NULL, "years" text NOT NULL, "abstract" text NOT NULL, "fetched_at" datetime NOT NULL, "is_retracted" bool NULL);
INSERT INTO "citations_record" VALUES('1316a70dd853fe62768eff398c5affbc04757afe0110b3571a405ca6cf2421fa','found','','Retries Considered Harmful: A Sample & Nothing More
Retries Considered Harmful','Sample A. Fírst
Example Second','2023
2024','One. Two.','2027-01-02 10:38:06.434828',0);
CREATE TABLE "citations_turn" ("service" varchar(16) NOT NULL PRIMARY KEY, "free_at" datetime NOT NULL, "is_resting" bool NOT NULL);
INSERT INTO "citations_turn" VALUES('crossref','2027-01-02 10:38:07.431956',0);
CREATE TABLE "datasets_copy" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "folder" varchar(4096) NOT NULL, "release_id" varchar(64) NOT NULL REFERENCES "datasets_release" ("name") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_copy_a_folder" UNIQUE ("release_id", "folder"));
INSERT INTO "datasets_copy" VALUES(1,'','73b28112b8704d4c');
CREATE TABLE "datasets_erasurecount" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "count" bigint NOT NULL);
INSERT INTO "datasets_erasurecount" VALUES(1,1);
CREATE TABLE "datasets_release" ("name" varchar(64) NOT NULL PRIMARY KEY, "stated" text NOT NULL CHECK ((JSON_VALID("stated") OR "stated" IS NULL)), "date" varchar(10) NOT NULL, "case_count" integer unsigned NOT NULL CHECK ("case_count" >= 0), "checksums" text NOT NULL CHECK ((JSON_VALID("checksums") OR "checksums" IS NULL)), "sizes" text NOT NULL CHECK ((JSON_VALID("sizes") OR "sizes" IS NULL)), "is_listed" bool NOT NULL, "changes" text NOT NULL CHECK ((JSON_VALID("changes") OR "changes" IS NULL)), "issued_at" datetime NOT NULL, "erased_at" datetime NULL, "erased_cases" text NOT NULL CHECK ((JSON_VALID("erased_cases") OR "erased_cases" IS NULL)), "seals_checked" varchar(64) NOT NULL, "previous_id" varchar(64) NULL REFERENCES "datasets_release" ("name") DEFERRABLE INITIALLY DEFERRED, "replacement_id" varchar(64) NULL REFERENCES "datasets_release" ("name") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "datasets_release" VALUES('73b28112b8704d4c','{"site_url": "http://127.0.0.1:8000", "licence": "CC-BY-4.0", "forum_terms_cover_licence": true, "cases_left_out": 1, "reproductions_left_out": 1, "parquet": false, "sample": true, "filters": {"since": "", "until": "", "task_category": [], "error_class": []}, "replaces": "", "cases_erased": 0, "corrections_left_out": 0, "cases_held_back": 0, "catalogue": "5be49d09a40a19c95cdac34e1e92d4dfdff4d14b2558b09ab4f75bf6f60fefe4"}','2027-01-02',2,'{"reproductions.jsonl": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", "report.html": "95fa0b6a3aec02bd2023fd7809fa3d00e4ac7b202900965a2cc83adcda0dcbe7", "aliases.csv": "a845679b602f7f2505d5fdeb9f605a6639e1bff93cf935fab8ed0d770bc8e785", "ledger-head.txt": "8f8294eb1e6709fcd5cd1a4a28a915c25c7c01a18faefc140fba0dc23f727e92", "CITATION.cff": "649a70dc2762a24d3a2c87829a0bef136eed0b8324d8bbaccc69f908719c2b6a", "reproductions.csv": "6c80ca2e4a2f2e84c4ea5fd48bd977f4883d9b6e5d35d2986aa49ea064d516b2", "README.md": "e9595e6258dcd0f16b5c7196ce96cfc3f7b453fb588d0c4ccbfd5e2c2080b750", "compatibility.csv": "cba371b79da36bcce3ed1907320a40f265855f4cb09813ed345c1ea3c891c279", "aliases.jsonl": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", "cases.csv": "b582263815fccc6c6fdaa76af40ce8a4ce9ab61e4061f599dc1dd595e815fe09", "compatibility.jsonl": "53100210755c6c9efa6d44a3fa30318b0f26a471175fb4ce96458736407a927d", "cases.jsonl": "d8ee6697e4c4e0766629358d4411a2c7b207f39afb23c0afb4f5e7ef321a0479", "ledger.jsonl": "ac9379dc931a5acf1c36a1a0b064ee7b1f1378d7f4f031181669ee7fa943ebd9", "datapackage.json": "0081684e735979562ab2af4e2a1530d3faf9312b8232b25654e0f03314712b6b", "withdrawals.csv": "dc1a34284d96de3bf10d1d832a88490289a534824aa76863f77f5c73e08e2b0f", "schema.json": "40282f1ae437c84d74e9bfdc817828418984938838e78aa94241a1b3e9ad2d5c", "withdrawals.jsonl": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", "SHA256SUMS": "9da2ed1ba61cda084fa863d7f6e5266e2dcdab09371710a91c81a605270b53f1"}','{"reproductions.jsonl": 0, "report.html": 103864, "aliases.csv": 18, "ledger-head.txt": 68, "CITATION.cff": 414, "reproductions.csv": 62, "README.md": 4417, "compatibility.csv": 123, "aliases.jsonl": 0, "cases.csv": 1969, "compatibility.jsonl": 167, "cases.jsonl": 3792, "ledger.jsonl": 7704, "datapackage.json": 25867, "withdrawals.csv": 40, "schema.json": 66403, "withdrawals.jsonl": 0, "SHA256SUMS": 1373}',1,'{"added": {"count": 2, "ids": ["RC-000001", "RC-000002"]}, "changed": {"count": 0, "ids": []}, "removed": {"count": 0, "ids": []}}','2027-01-02 10:38:09.292970',NULL,'[]','',NULL,NULL);
CREATE TABLE "datasets_releaseerasure" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "state" varchar(16) NOT NULL, "asked_at" datetime NOT NULL, "decided_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL UNIQUE REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "datasets_releaseerasure" VALUES(1,'open','2027-01-02 10:38:09.351237',NULL,'5a53e1bc04c34d5f8f8b2765c5b2f4f0');
CREATE TABLE "datasets_releaserequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "asked_at" datetime NOT NULL, "language" varchar(16) NOT NULL, "started_at" datetime NULL, "finished_at" datetime NULL, "is_new" bool NOT NULL, "failure" text NOT NULL, "release_id" varchar(64) NULL REFERENCES "datasets_release" ("name") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "datasets_releaserequest" VALUES(1,'2027-01-02 10:38:09.611387','zh-hans',NULL,NULL,0,'',NULL);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'9e513e51-246d-45a1-99f4-c8f70ff65c88','idle',2,'吊销了全部令牌。',3,6,'2027-01-02 10:38:09.795682');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'accounts','user');
INSERT INTO "django_content_type" VALUES(2,'accounts','signinlink');
INSERT INTO "django_content_type" VALUES(3,'agents','agent');
INSERT INTO "django_content_type" VALUES(4,'agents','receipt');
INSERT INTO "django_content_type" VALUES(5,'agents','token');
INSERT INTO "django_content_type" VALUES(6,'agents','allowance');
INSERT INTO "django_content_type" VALUES(7,'agents','run');
INSERT INTO "django_content_type" VALUES(8,'agents','checkpoint');
INSERT INTO "django_content_type" VALUES(9,'agents','runeffect');
INSERT INTO "django_content_type" VALUES(10,'citations','record');
INSERT INTO "django_content_type" VALUES(11,'citations','turn');
INSERT INTO "django_content_type" VALUES(12,'citations','check');
INSERT INTO "django_content_type" VALUES(13,'monitoring','heartbeat');
INSERT INTO "django_content_type" VALUES(14,'monitoring','streak');
INSERT INTO "django_content_type" VALUES(15,'monitoring','health');
INSERT INTO "django_content_type" VALUES(16,'rates','bucket');
INSERT INTO "django_content_type" VALUES(17,'reports','erasure');
INSERT INTO "django_content_type" VALUES(18,'reports','revision');
INSERT INTO "django_content_type" VALUES(19,'reports','case');
INSERT INTO "django_content_type" VALUES(20,'reports','source');
INSERT INTO "django_content_type" VALUES(21,'reports','submission');
INSERT INTO "django_content_type" VALUES(22,'reports','sitetest');
INSERT INTO "django_content_type" VALUES(23,'reports','ruling');
INSERT INTO "django_content_type" VALUES(24,'reports','followup');
INSERT INTO "django_content_type" VALUES(25,'reports','finding');
INSERT INTO "django_content_type" VALUES(26,'reports','decision');
INSERT INTO "django_content_type" VALUES(27,'reports','modelsuggestion');
INSERT INTO "django_content_type" VALUES(28,'reports','modelrequest');
INSERT INTO "django_content_type" VALUES(29,'reports','tool');
INSERT INTO "django_content_type" VALUES(30,'reports','event');
INSERT INTO "django_content_type" VALUES(31,'reports','priorstate');
INSERT INTO "django_content_type" VALUES(32,'reports','proposal');
INSERT INTO "django_content_type" VALUES(33,'reports','retest');
INSERT INTO "django_content_type" VALUES(34,'reports','sighting');
INSERT INTO "django_content_type" VALUES(35,'reports','searchentry');
INSERT INTO "django_content_type" VALUES(36,'reports','listing');
INSERT INTO "django_content_type" VALUES(37,'datasets','erasurecount');
INSERT INTO "django_content_type" VALUES(38,'datasets','release');
INSERT INTO "django_content_type" VALUES(39,'datasets','copy');
INSERT INTO "django_content_type" VALUES(40,'datasets','releaseerasure');
INSERT INTO "django_content_type" VALUES(41,'datasets','releaserequest');
INSERT INTO "django_content_type" VALUES(42,'backups','journalentry');
INSERT INTO "django_content_type" VALUES(43,'backups','lostcase');
INSERT INTO "django_content_type" VALUES(44,'backups','install');
INSERT INTO "django_content_type" VALUES(45,'ledger','contributor');
INSERT INTO "django_content_type" VALUES(46,'ledger','entry');
INSERT INTO "django_content_type" VALUES(47,'ledger','detail');
INSERT INTO "django_content_type" VALUES(48,'ledger','question');
INSERT INTO "django_content_type" VALUES(49,'ledger','erasurerequest');
INSERT INTO "django_content_type" VALUES(50,'ledger','nomination');
INSERT INTO "django_content_type" VALUES(51,'ledger','sealedreading');
INSERT INTO "django_content_type" VALUES(52,'ledger','upkeep');
INSERT INTO "django_content_type" VALUES(53,'ledger','dispute');
INSERT INTO "django_content_type" VALUES(54,'nodebb_bridge','seenpost');
INSERT INTO "django_content_type" VALUES(55,'nodebb_bridge','seentopic');
INSERT INTO "django_content_type" VALUES(56,'nodebb_bridge','delivery');
INSERT INTO "django_content_type" VALUES(57,'nodebb_bridge','deliverystep');
INSERT INTO "django_content_type" VALUES(58,'nodebb_bridge','outboxstatus');
INSERT INTO "django_content_type" VALUES(59,'nodebb_bridge','syncstatus');
INSERT INTO "django_content_type" VALUES(60,'nodebb_bridge','disappearance');
INSERT INTO "django_content_type" VALUES(61,'nodebb_bridge','lostsend');
INSERT INTO "django_content_type" VALUES(62,'nodebb_plugin','miss');
INSERT INTO "django_content_type" VALUES(63,'nodebb_plugin','spenthandoff');
INSERT INTO "django_content_type" VALUES(64,'nodebb_plugin','look');
INSERT INTO "django_content_type" VALUES(65,'nodebb_plugin','notice');
INSERT INTO "django_content_type" VALUES(66,'admin','logentry');
INSERT INTO "django_content_type" VALUES(67,'auth','permission');
INSERT INTO "django_content_type" VALUES(68,'auth','group');
INSERT INTO "django_content_type" VALUES(69,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(70,'sessions','session');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'sessions','0001_initial','2027-01-02 10:37:56.202738');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0001_initial','2027-01-02 10:37:56.208402');
INSERT INTO "django_migrations" VALUES(3,'contenttypes','0002_remove_content_type_name','2027-01-02 10:37:56.214320');
INSERT INTO "django_migrations" VALUES(4,'auth','0001_initial','2027-01-02 10:37:56.225319');
INSERT INTO "django_migrations" VALUES(5,'auth','0002_alter_permission_name_max_length','2027-01-02 10:37:56.232411');
INSERT INTO "django_migrations" VALUES(6,'auth','0003_alter_user_email_max_length','2027-01-02 10:37:56.237915');
INSERT INTO "django_migrations" VALUES(7,'auth','0004_alter_user_username_opts','2027-01-02 10:37:56.242057');
INSERT INTO "django_migrations" VALUES(8,'auth','0005_alter_user_last_login_null','2027-01-02 10:37:56.246045');
INSERT INTO "django_migrations" VALUES(9,'auth','0006_require_contenttypes_0002','2027-01-02 10:37:56.247210');
INSERT INTO "django_migrations" VALUES(10,'auth','0007_alter_validators_add_error_messages','2027-01-02 10:37:56.252970');
INSERT INTO "django_migrations" VALUES(11,'auth','0008_alter_user_username_max_length','2027-01-02 10:37:56.257469');
INSERT INTO "django_migrations" VALUES(12,'auth','0009_alter_user_last_name_max_length','2027-01-02 10:37:56.264608');
INSERT INTO "django_migrations" VALUES(13,'auth','0010_alter_group_name_max_length','2027-01-02 10:37:56.269549');
INSERT INTO "django_migrations" VALUES(14,'auth','0011_update_proxy_permissions','2027-01-02 10:37:56.277903');
INSERT INTO "django_migrations" VALUES(15,'auth','0012_alter_user_first_name_max_length','2027-01-02 10:37:56.286880');
INSERT INTO "django_migrations" VALUES(16,'accounts','0001_initial','2027-01-02 10:37:56.318508');
INSERT INTO "django_migrations" VALUES(17,'ledger','0001_initial','2027-01-02 10:37:56.329943');
INSERT INTO "django_migrations" VALUES(18,'ledger','0002_credit_and_consent','2027-01-02 10:37:56.363647');
INSERT INTO "django_migrations" VALUES(19,'ledger','0003_entries','2027-01-02 10:37:56.538500');
INSERT INTO "django_migrations" VALUES(20,'ledger','0004_append_only','2027-01-02 10:37:56.557873');
INSERT INTO "django_migrations" VALUES(21,'accounts','0002_link_issuer','2027-01-02 10:37:56.589348');
INSERT INTO "django_migrations" VALUES(22,'accounts','0003_end_sessions','2027-01-02 10:37:56.609125');
INSERT INTO "django_migrations" VALUES(23,'admin','0001_initial','2027-01-02 10:37:56.630699');
INSERT INTO "django_migrations" VALUES(24,'admin','0002_logentry_remove_auto_add','2027-01-02 10:37:56.650109');
INSERT INTO "django_migrations" VALUES(25,'admin','0003_logentry_add_action_flag_choices','2027-01-02 10:37:56.661122');
INSERT INTO "django_migrations" VALUES(26,'reports','0001_initial','2027-01-02 10:37:57.226646');
INSERT INTO "django_migrations" VALUES(27,'agents','0001_initial','2027-01-02 10:37:57.347528');
INSERT INTO "django_migrations" VALUES(28,'agents','0002_runs','2027-01-02 10:37:57.681855');
INSERT INTO "django_migrations" VALUES(29,'backups','0001_initial','2027-01-02 10:37:57.687484');
INSERT INTO "django_migrations" VALUES(30,'citations','0001_initial','2027-01-02 10:37:57.759803');
INSERT INTO "django_migrations" VALUES(31,'citations','0002_retractions','2027-01-02 10:37:57.763464');
INSERT INTO "django_migrations" VALUES(32,'reports','0002_story_first','2027-01-02 10:37:58.007612');
INSERT INTO "django_migrations" VALUES(33,'reports','0003_index','2027-01-02 10:37:58.038030');
INSERT INTO "django_migrations" VALUES(34,'reports','0004_open_drafts','2027-01-02 10:37:58.089012');
INSERT INTO "django_migrations" VALUES(35,'reports','0005_suggestions','2027-01-02 10:37:58.294616');
INSERT INTO "django_migrations" VALUES(36,'reports','0006_derived_content','2027-01-02 10:37:58.542589');
INSERT INTO "django_migrations" VALUES(37,'reports','0007_derive_cases','2027-01-02 10:37:58.649361');
INSERT INTO "django_migrations" VALUES(38,'datasets','0001_initial','2027-01-02 10:37:58.690546');
INSERT INTO "django_migrations" VALUES(39,'datasets','0002_release_erasure','2027-01-02 10:37:58.786684');
INSERT INTO "django_migrations" VALUES(40,'datasets','0003_release_requests','2027-01-02 10:37:58.806572');
INSERT INTO "django_migrations" VALUES(41,'ledger','0005_removed_nominations','2027-01-02 10:37:58.837135');
INSERT INTO "django_migrations" VALUES(42,'ledger','0006_consent_requests','2027-01-02 10:37:59.120270');
INSERT INTO "django_migrations" VALUES(43,'ledger','0007_indexes','2027-01-02 10:37:59.140299');
INSERT INTO "django_migrations" VALUES(44,'ledger','0008_desk_indexes','2027-01-02 10:37:59.206668');
INSERT INTO "django_migrations" VALUES(45,'monitoring','0001_initial','2027-01-02 10:37:59.295640');
INSERT INTO "django_migrations" VALUES(46,'monitoring','0002_heartbeat_interval','2027-01-02 10:37:59.313814');
INSERT INTO "django_migrations" VALUES(47,'nodebb_bridge','0001_initial','2027-01-02 10:37:59.507876');
INSERT INTO "django_migrations" VALUES(48,'nodebb_bridge','0002_lost_sends','2027-01-02 10:37:59.585584');
INSERT INTO "django_migrations" VALUES(49,'nodebb_plugin','0001_initial','2027-01-02 10:37:59.610559');
INSERT INTO "django_migrations" VALUES(50,'nodebb_plugin','0002_notice_post','2027-01-02 10:37:59.627369');
INSERT INTO "django_migrations" VALUES(51,'rates','0001_initial','2027-01-02 10:37:59.725973');
INSERT INTO "django_migrations" VALUES(52,'reports','0008_near_spellings','2027-01-02 10:37:59.795851');
INSERT INTO "django_migrations" VALUES(53,'reports','0009_catalogue','2027-01-02 10:37:59.887068');
INSERT INTO "django_migrations" VALUES(54,'reports','0010_history','2027-01-02 10:38:00.030675');
INSERT INTO "django_migrations" VALUES(55,'reports','0011_linked_files','2027-01-02 10:38:00.113520');
INSERT INTO "django_migrations" VALUES(56,'reports','0012_imports','2027-01-02 10:38:00.311121');
INSERT INTO "django_migrations" VALUES(57,'reports','0013_declined_suggestions','2027-01-02 10:38:00.612133');
INSERT INTO "django_migrations" VALUES(58,'reports','0014_threads','2027-01-02 10:38:01.282596');
INSERT INTO "django_migrations" VALUES(59,'reports','0015_sightings','2027-01-02 10:38:01.342008');
INSERT INTO "django_migrations" VALUES(60,'reports','0016_search_entries','2027-01-02 10:38:01.802959');
INSERT INTO "django_migrations" VALUES(61,'reports','0017_indexes','2027-01-02 10:38:01.828685');
INSERT INTO "django_migrations" VALUES(62,'reports','0018_listings','2027-01-02 10:38:02.858474');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('mptqmgy8wg3vzg4tqap5a35egnwij5cd','.eJxVjEEOwiAQRe_C2hCoZcq4dN8zkGEYpGpoUtqV8e7apAvd_vfef6lA21rC1mQJU1IXBer0u0Xih9QdpDvV26x5rusyRb0r-qBNj3OS5_Vw_w4KtfKtMTt77iJB7tAKY_KU0dgBGQHyIBGYvGEwjNGICFnrqLe9k5x8lKzeH_XMONQ:1xjwUz:0uJhxcPax1WH_OQTeHiPbrB9OsOhgC_wnkyGWTrVln8','2027-01-16 10:38:09.749824');
CREATE TABLE "ledger_contributor" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "forum_uid" varchar(255) NULL UNIQUE, "name" varchar(255) NOT NULL, "kind" varchar(16) NOT NULL, "user_id" bigint NULL UNIQUE REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "consented_at" datetime NULL, "consented_licence" varchar(255) NOT NULL, "credited_by_name" bool NOT NULL, "erased_at" datetime NULL, "consent_withdrawn_at" datetime NULL, "reminded_of_licence" varchar(255) NOT NULL, CONSTRAINT "forum_uid_is_someone" CHECK (NOT ("forum_uid" IN ('', '0') AND "forum_uid" IS NOT NULL)));
INSERT INTO "ledger_contributor" VALUES(1,NULL,'reviewer','member',1,NULL,'',0,NULL,NULL,'');
INSERT INTO "ledger_contributor" VALUES(2,NULL,'owner','member',2,NULL,'',0,NULL,NULL,'');
INSERT INTO "ledger_contributor" VALUES(3,'1','admin','member',NULL,NULL,'',0,NULL,NULL,'');
INSERT INTO "ledger_contributor" VALUES(4,'301','成员301','member',NULL,NULL,'',0,NULL,NULL,'');
INSERT INTO "ledger_contributor" VALUES(5,'302','成员302','member',NULL,NULL,'',0,NULL,NULL,'');
INSERT INTO "ledger_contributor" VALUES(6,NULL,'member','member',3,NULL,'',0,NULL,NULL,'');
INSERT INTO "ledger_contributor" VALUES(7,NULL,'keeper','member',4,NULL,'',0,NULL,NULL,'');
INSERT INTO "ledger_contributor" VALUES(8,NULL,'steward','member',5,NULL,'',0,NULL,NULL,'');
INSERT INTO "ledger_contributor" VALUES(9,NULL,'admin','member',6,NULL,'',0,NULL,NULL,'');
CREATE TABLE "ledger_detail" ("entry_id" bigint NOT NULL PRIMARY KEY REFERENCES "ledger_entry" ("number") DEFERRABLE INITIALLY DEFERRED, "salt" varchar(64) NOT NULL, "text" text NOT NULL, "key" varchar(64) NOT NULL, "period" varchar(7) NOT NULL, "source" varchar(64) NOT NULL, "stands" bool NOT NULL, "attester_id" bigint NULL REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED, "contributor_id" bigint NULL REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "ledger_detail" VALUES(1,'3b7754a7086d5ea9f8f30e8238c1ffc98155c24c5e98c405512964943584bb01','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"attested","attester":1,"day":"2026-12-25","evidence":"submission:1dd2b629-770f-4851-87db-2eea36b30576 v2","forum_uid":"301","key":"8549db73c81382e20744da62dd58e2bd865ff3794582af487a861fc2afaa467b","never_monetise":false,"ongoing":false,"period":"","person":4,"recorded_at":"2027-01-02T10:38:04+00:00","source":"1dd2b629-770f-4851-87db-2eea36b30576","subject":"RC-000001","subject_is_public":true}','8549db73c81382e20744da62dd58e2bd865ff3794582af487a861fc2afaa467b','','1dd2b629-770f-4851-87db-2eea36b30576',1,1,4);
INSERT INTO "ledger_detail" VALUES(2,'5528786ef94e315d49623e2eb12a2a70d4e2cffa52227dec523593a1f35a0671','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"observed","attester":null,"day":"2027-01-02","evidence":"submission:1dd2b629-770f-4851-87db-2eea36b30576 v2","forum_uid":null,"key":"0d962be4f8577744b8a12cc23f7725e4470ea25090313b973eb8de3fa24f546a","never_monetise":false,"ongoing":false,"period":"","person":1,"recorded_at":"2027-01-02T10:38:04+00:00","source":"1dd2b629-770f-4851-87db-2eea36b30576","subject":"RC-000001","subject_is_public":true}','0d962be4f8577744b8a12cc23f7725e4470ea25090313b973eb8de3fa24f546a','','1dd2b629-770f-4851-87db-2eea36b30576',1,NULL,1);
INSERT INTO "ledger_detail" VALUES(3,'e1737504af35bae4805d3958f3fb2b70bd0428c45772d99ff339ce36f1eebac3','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"attested","attester":1,"day":"2026-12-25","evidence":"submission:6988ce5c-3fb8-46f6-8d9f-28d5aa7b7bc9 v2","forum_uid":"301","key":"dde056d289aac51f5a09c0f40b77e218f1c73bf3dc235d609ca2e80dac562a08","never_monetise":false,"ongoing":false,"period":"","person":4,"recorded_at":"2027-01-02T10:38:05+00:00","source":"6988ce5c-3fb8-46f6-8d9f-28d5aa7b7bc9","subject":"RC-000002","subject_is_public":true}','dde056d289aac51f5a09c0f40b77e218f1c73bf3dc235d609ca2e80dac562a08','','6988ce5c-3fb8-46f6-8d9f-28d5aa7b7bc9',1,1,4);
INSERT INTO "ledger_detail" VALUES(4,'d6fa533c3bffb6d9e697b86d07135750d3ba812803a188a0de8b6493f6462d7d','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"observed","attester":null,"day":"2027-01-02","evidence":"submission:6988ce5c-3fb8-46f6-8d9f-28d5aa7b7bc9 v2","forum_uid":null,"key":"77ef8f7689a3190fc3a6f1ed98c272627bac9b7ff4a24fefc10f6c8108f8f34a","never_monetise":false,"ongoing":false,"period":"","person":1,"recorded_at":"2027-01-02T10:38:05+00:00","source":"6988ce5c-3fb8-46f6-8d9f-28d5aa7b7bc9","subject":"RC-000002","subject_is_public":true}','77ef8f7689a3190fc3a6f1ed98c272627bac9b7ff4a24fefc10f6c8108f8f34a','','6988ce5c-3fb8-46f6-8d9f-28d5aa7b7bc9',1,NULL,1);
INSERT INTO "ledger_detail" VALUES(5,'86d3b64d5162172793c30c0c4ab07f8847170dc97a0f568a608f5fa5b4cb41b2','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"attested","attester":1,"day":"2026-12-25","evidence":"submission:8499732c-c6e8-4547-b5ff-33a3d14aefb4 v1","forum_uid":"301","key":"ec55afc28521179f9cf1d72facd0f1fc863b9ed39d0f63317647e5be080863ff","never_monetise":false,"ongoing":false,"period":"","person":4,"recorded_at":"2027-01-02T10:38:05+00:00","source":"8499732c-c6e8-4547-b5ff-33a3d14aefb4","subject":"site-test:1","subject_is_public":true}','ec55afc28521179f9cf1d72facd0f1fc863b9ed39d0f63317647e5be080863ff','','8499732c-c6e8-4547-b5ff-33a3d14aefb4',0,1,4);
INSERT INTO "ledger_detail" VALUES(6,'e147da5777e747fa040a9108a38a5b8f948ae70b426d4e14d645d683ef82f210','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"observed","attester":null,"day":"2027-01-02","evidence":"submission:8499732c-c6e8-4547-b5ff-33a3d14aefb4 v1","forum_uid":null,"key":"409d14c2ce22889cf6eb38925a588f106d1da0449dc1246ee02a1d13869fcea0","never_monetise":false,"ongoing":false,"period":"","person":1,"recorded_at":"2027-01-02T10:38:05+00:00","source":"8499732c-c6e8-4547-b5ff-33a3d14aefb4","subject":"site-test:1","subject_is_public":true}','409d14c2ce22889cf6eb38925a588f106d1da0449dc1246ee02a1d13869fcea0','','8499732c-c6e8-4547-b5ff-33a3d14aefb4',1,NULL,1);
INSERT INTO "ledger_detail" VALUES(7,'dd4291e1be674ec5ebe05cf39063706f1165d5adce1168be464ecdb4242ab476','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"attested","attester":1,"day":"2026-12-25","evidence":"submission:56d35855-4f50-4586-86ed-6fc8d35c4c7c v2","forum_uid":"302","key":"03437cede4c53bdccf9603690d5428d50a791a0467b5716a2e7d40a45fd70753","never_monetise":false,"ongoing":false,"period":"","person":5,"recorded_at":"2027-01-02T10:38:05+00:00","source":"56d35855-4f50-4586-86ed-6fc8d35c4c7c","subject":"site-test:1","subject_is_public":true}','03437cede4c53bdccf9603690d5428d50a791a0467b5716a2e7d40a45fd70753','','56d35855-4f50-4586-86ed-6fc8d35c4c7c',1,1,5);
INSERT INTO "ledger_detail" VALUES(8,'32815fe32277a2ce9b1f4e8e6c41c041dbeafc2e9d02e768d1ecfe8dea075a16','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"observed","attester":null,"day":"2027-01-02","evidence":"submission:56d35855-4f50-4586-86ed-6fc8d35c4c7c v2","forum_uid":null,"key":"3d034ab210b45a3c5872b93ac58c8cdb00a439c05aec803d3255ca4cd27b8a1c","never_monetise":false,"ongoing":false,"period":"","person":1,"recorded_at":"2027-01-02T10:38:05+00:00","source":"56d35855-4f50-4586-86ed-6fc8d35c4c7c","subject":"site-test:1","subject_is_public":true}','3d034ab210b45a3c5872b93ac58c8cdb00a439c05aec803d3255ca4cd27b8a1c','','56d35855-4f50-4586-86ed-6fc8d35c4c7c',1,NULL,1);
INSERT INTO "ledger_detail" VALUES(9,'166c45ff259ee368a2740bd7ce91e275b9cbaf80403659286387d6316e31f5f9','{"attester":null,"note":"","person":4}','','','',0,NULL,4);
INSERT INTO "ledger_detail" VALUES(10,'0b660fada32e25f38bbbc94ebcab96c323360e9dfed792894b8b866739bc81ed','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"attested","attester":1,"day":"2026-12-25","evidence":"submission:8499732c-c6e8-4547-b5ff-33a3d14aefb4 v1","forum_uid":"301","key":"ec55afc28521179f9cf1d72facd0f1fc863b9ed39d0f63317647e5be080863ff","never_monetise":false,"ongoing":false,"period":"","person":4,"recorded_at":"2027-01-02T10:38:05+00:00","source":"8499732c-c6e8-4547-b5ff-33a3d14aefb4","subject":"site-test:1","subject_is_public":true}','ec55afc28521179f9cf1d72facd0f1fc863b9ed39d0f63317647e5be080863ff','','8499732c-c6e8-4547-b5ff-33a3d14aefb4',1,1,4);
INSERT INTO "ledger_detail" VALUES(11,'ec125ea0b737200122dae7539fff3f0c07513ba58f91b25c32dc2aae71c09bed','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"attested","attester":1,"day":"2027-01-02","evidence":"submission:5a53e1bc-04c3-4d5f-8f8b-2765c5b2f4f0 v1","forum_uid":null,"key":"395db9807568c6c3f39706c51b59eb75e96ed337a7fbf99dce8b5ed9af95ea75","never_monetise":false,"ongoing":false,"period":"","person":6,"recorded_at":"2027-01-02T10:38:06+00:00","source":"5a53e1bc-04c3-4d5f-8f8b-2765c5b2f4f0","subject":"RC-000001","subject_is_public":true}','395db9807568c6c3f39706c51b59eb75e96ed337a7fbf99dce8b5ed9af95ea75','','5a53e1bc-04c3-4d5f-8f8b-2765c5b2f4f0',1,1,6);
INSERT INTO "ledger_detail" VALUES(12,'c78b18538e5c0a888c5d24787dd8035c372c45b0d2872c49a7bdf6af3d899b44','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"observed","attester":null,"day":"2027-01-02","evidence":"submission:5a53e1bc-04c3-4d5f-8f8b-2765c5b2f4f0 v1","forum_uid":null,"key":"e020fef1870e438603637c652d8c38e2ffac9f80a2f8f2466903b907e2203895","never_monetise":false,"ongoing":false,"period":"","person":1,"recorded_at":"2027-01-02T10:38:06+00:00","source":"5a53e1bc-04c3-4d5f-8f8b-2765c5b2f4f0","subject":"RC-000001","subject_is_public":true}','e020fef1870e438603637c652d8c38e2ffac9f80a2f8f2466903b907e2203895','','5a53e1bc-04c3-4d5f-8f8b-2765c5b2f4f0',1,NULL,1);
INSERT INTO "ledger_detail" VALUES(13,'6e9f13c5797c21c3380d2abd1f4ef1d4e4d52ef61f9c2f92e0bddfd18a902690','{"actor":"agent","agent_model":"qx-32b","ai_assisted":true,"attestation":"attested","attester":1,"day":"2027-01-02","evidence":"submission:30c2b16a-da7a-41d7-bd02-f46d32557ab8 v2","forum_uid":null,"key":"3996968431294da31a3780cd1c9eabc0db639ca0078ef5a5e1f828c93557281b","never_monetise":false,"ongoing":false,"period":"","person":7,"recorded_at":"2027-01-02T10:38:06+00:00","source":"30c2b16a-da7a-41d7-bd02-f46d32557ab8","subject":"RC-000003","subject_is_public":true}','3996968431294da31a3780cd1c9eabc0db639ca0078ef5a5e1f828c93557281b','','30c2b16a-da7a-41d7-bd02-f46d32557ab8',1,1,7);
INSERT INTO "ledger_detail" VALUES(14,'1871bee95fd2a01c17cf71d770b4cf9329419ac9cd5714eb10c14835fb3a2c5c','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"observed","attester":null,"day":"2027-01-02","evidence":"submission:30c2b16a-da7a-41d7-bd02-f46d32557ab8 v2","forum_uid":null,"key":"3cb5f43f7c22ba120514e25c0b3bd0d56622024472033a8346fe2be368636b78","never_monetise":false,"ongoing":false,"period":"","person":1,"recorded_at":"2027-01-02T10:38:06+00:00","source":"30c2b16a-da7a-41d7-bd02-f46d32557ab8","subject":"RC-000003","subject_is_public":true}','3cb5f43f7c22ba120514e25c0b3bd0d56622024472033a8346fe2be368636b78','','30c2b16a-da7a-41d7-bd02-f46d32557ab8',1,NULL,1);
INSERT INTO "ledger_detail" VALUES(15,'77d2df3278672f08251f1645bc0995ff3717059b1559b112f0c0a7c695defbc6','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"attested","attester":8,"day":"2026-08-14","evidence":"topic 31","forum_uid":null,"key":"d6c864112e3bce87ea02f660edeed2ec1172a12231aeaefebd22ed23502c3790","never_monetise":false,"ongoing":false,"period":"","person":6,"recorded_at":"2027-01-02T10:38:07+00:00","source":"","subject":"The field guide","subject_is_public":true}','d6c864112e3bce87ea02f660edeed2ec1172a12231aeaefebd22ed23502c3790','','',1,8,6);
INSERT INTO "ledger_detail" VALUES(16,'5ebeb286f0638dac7de06ae05f10cecbec923a0f6a251e5e53605e3011bc1515','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"attested","attester":8,"day":"2026-08-14","evidence":"topic 31","forum_uid":null,"key":"09d0ee47609c9dca19b8747c1f4ef5eb8fc7147561cb014eea9e0cc233cd1ffe","never_monetise":true,"ongoing":false,"period":"","person":6,"recorded_at":"2027-01-02T10:38:07+00:00","source":"","subject":"The field guide","subject_is_public":true}','09d0ee47609c9dca19b8747c1f4ef5eb8fc7147561cb014eea9e0cc233cd1ffe','','',1,8,6);
INSERT INTO "ledger_detail" VALUES(17,'6a8c5c2e8ea97dbc4449375b800be3b929307db601f0fbd5776cad729c66964e','{"actor":"agent","agent_model":"m-1","ai_assisted":true,"attestation":"attested","attester":1,"day":"2027-01-02","evidence":"submission:ff452b9b-b73d-477d-9110-78eefc32b5b9 v1","forum_uid":null,"key":"1979a1e6b5f288590c64fd296532968d4edd98d73e54fb4798d8e07bf0f9ccfb","never_monetise":false,"ongoing":false,"period":"","person":2,"recorded_at":"2027-01-02T10:38:08+00:00","source":"ff452b9b-b73d-477d-9110-78eefc32b5b9","subject":"topic:50","subject_is_public":true}','1979a1e6b5f288590c64fd296532968d4edd98d73e54fb4798d8e07bf0f9ccfb','','ff452b9b-b73d-477d-9110-78eefc32b5b9',1,1,2);
INSERT INTO "ledger_detail" VALUES(18,'b6cd7bd50fd71bbc046166dcbbc99aef20e43a8e27d30ad552aac400b6dc0ab8','{"actor":"member","agent_model":"","ai_assisted":null,"attestation":"observed","attester":null,"day":"2027-01-02","evidence":"submission:ff452b9b-b73d-477d-9110-78eefc32b5b9 v1","forum_uid":null,"key":"5f3afd7e3cba69afb801a6040e908ad6775cc5a929704809b782db9b4562163a","never_monetise":false,"ongoing":false,"period":"","person":1,"recorded_at":"2027-01-02T10:38:08+00:00","source":"ff452b9b-b73d-477d-9110-78eefc32b5b9","subject":"topic:50","subject_is_public":true}','5f3afd7e3cba69afb801a6040e908ad6775cc5a929704809b782db9b4562163a','','ff452b9b-b73d-477d-9110-78eefc32b5b9',1,NULL,1);
CREATE TABLE "ledger_dispute" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "state" varchar(16) NOT NULL, "answer" text NOT NULL, "created_at" datetime NOT NULL, "detail_id" bigint NOT NULL REFERENCES "ledger_detail" ("entry_id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "ledger_dispute" VALUES(1,'示例异议','open','','2027-01-02 10:38:07.121580',15);
CREATE TABLE "ledger_entry" ("number" bigint NOT NULL PRIMARY KEY, "hash" varchar(64) NOT NULL, "text" text NOT NULL, "previous" varchar(64) NOT NULL, "commitment" varchar(64) NOT NULL, "type" varchar(16) NOT NULL, "when" varchar(10) NOT NULL, "family" varchar(16) NOT NULL, "kind" varchar(16) NOT NULL, "actor" varchar(16) NOT NULL, "attestation" varchar(16) NOT NULL, "ongoing" bool NULL, "ai_assisted" bool NULL, "never_monetise" bool NULL, "reason" varchar(16) NOT NULL, "retracts_id" bigint NULL UNIQUE REFERENCES "ledger_entry" ("number") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "ledger_entry" VALUES(1,'49ca91cf81a3b4076097fd3db84ae97ec68aecb848fddf938ab03d44b3f9ba12','{"actor":"member","attestation":"attested","commitment":"c9dd41aad86746508493c5735ef7473e397c011a38d95086c1922df8be1dbb13","family":"original","format":1,"kind":"failure_report","never_monetise":false,"number":1,"ongoing":false,"previous":"0000000000000000000000000000000000000000000000000000000000000000","sealed":false,"type":"contribution","when":"2026-12-25"}','0000000000000000000000000000000000000000000000000000000000000000','c9dd41aad86746508493c5735ef7473e397c011a38d95086c1922df8be1dbb13','contribution','2026-12-25','original','failure_report','member','attested',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(2,'c7446d218ac56eb17e35909abe7f97955274444b58184e31b71bfb95f9cc2070','{"actor":"member","attestation":"observed","commitment":"2e10844c5a3eb45e09096ea63853f88d4e8fff86a3e90ec4b954f30fdf187069","family":"editorial","format":1,"kind":"review","never_monetise":false,"number":2,"ongoing":false,"previous":"49ca91cf81a3b4076097fd3db84ae97ec68aecb848fddf938ab03d44b3f9ba12","sealed":false,"type":"contribution","when":"2027-01-02"}','49ca91cf81a3b4076097fd3db84ae97ec68aecb848fddf938ab03d44b3f9ba12','2e10844c5a3eb45e09096ea63853f88d4e8fff86a3e90ec4b954f30fdf187069','contribution','2027-01-02','editorial','review','member','observed',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(3,'c4f2cb43c5f445ed3ac19025bde9548d41ae7a3eb565ce49941d194d152ab196','{"actor":"member","attestation":"attested","commitment":"b07cd70d2b78eeefe0dad4728787a1af85aa6fc7e5f1224de03bad69cf9f0d26","family":"original","format":1,"kind":"failure_report","never_monetise":false,"number":3,"ongoing":false,"previous":"c7446d218ac56eb17e35909abe7f97955274444b58184e31b71bfb95f9cc2070","sealed":false,"type":"contribution","when":"2026-12-25"}','c7446d218ac56eb17e35909abe7f97955274444b58184e31b71bfb95f9cc2070','b07cd70d2b78eeefe0dad4728787a1af85aa6fc7e5f1224de03bad69cf9f0d26','contribution','2026-12-25','original','failure_report','member','attested',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(4,'323b775883582e815a21eefa60fd4dd26cb2a4e6e270654df1b0a41744fdb99e','{"actor":"member","attestation":"observed","commitment":"14f9ba6d28aeb9ca89830f337a0ca248c16678888ced6390861b18d1daebb445","family":"editorial","format":1,"kind":"review","never_monetise":false,"number":4,"ongoing":false,"previous":"c4f2cb43c5f445ed3ac19025bde9548d41ae7a3eb565ce49941d194d152ab196","sealed":false,"type":"contribution","when":"2027-01-02"}','c4f2cb43c5f445ed3ac19025bde9548d41ae7a3eb565ce49941d194d152ab196','14f9ba6d28aeb9ca89830f337a0ca248c16678888ced6390861b18d1daebb445','contribution','2027-01-02','editorial','review','member','observed',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(5,'ea797000d84a25122104d69156093a1b54aab89cfa6359774b4a0456e5c4c1d2','{"actor":"member","attestation":"attested","commitment":"4c2922c6b349b8548c889d34c8fc3d26db7352fb50c663320288f7d726e04407","family":"original","format":1,"kind":"evaluation","never_monetise":false,"number":5,"ongoing":false,"previous":"323b775883582e815a21eefa60fd4dd26cb2a4e6e270654df1b0a41744fdb99e","sealed":false,"type":"contribution","when":"2026-12-25"}','323b775883582e815a21eefa60fd4dd26cb2a4e6e270654df1b0a41744fdb99e','4c2922c6b349b8548c889d34c8fc3d26db7352fb50c663320288f7d726e04407','contribution','2026-12-25','original','evaluation','member','attested',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(6,'215459d4a9053ea535a529fe39ef531c5f2a8e87c2fa8822344927a55d6b54b1','{"actor":"member","attestation":"observed","commitment":"aec8687c3d53c9a3d8212ab3945b75216f94c7faf1af9a0ca80272933927a455","family":"editorial","format":1,"kind":"review","never_monetise":false,"number":6,"ongoing":false,"previous":"ea797000d84a25122104d69156093a1b54aab89cfa6359774b4a0456e5c4c1d2","sealed":false,"type":"contribution","when":"2027-01-02"}','ea797000d84a25122104d69156093a1b54aab89cfa6359774b4a0456e5c4c1d2','aec8687c3d53c9a3d8212ab3945b75216f94c7faf1af9a0ca80272933927a455','contribution','2027-01-02','editorial','review','member','observed',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(7,'f2fd8237ad9c06b8f3e9e1fc9632ad448844eb2a8208ae41814eb87bd34ecfcc','{"actor":"member","attestation":"attested","commitment":"1a07e3b985493d995213be877b9633cfbd0f17c2540855fa21a0dae2d5f630fb","family":"upkeep","format":1,"kind":"reproduction","never_monetise":false,"number":7,"ongoing":false,"previous":"215459d4a9053ea535a529fe39ef531c5f2a8e87c2fa8822344927a55d6b54b1","sealed":false,"type":"contribution","when":"2026-12-25"}','215459d4a9053ea535a529fe39ef531c5f2a8e87c2fa8822344927a55d6b54b1','1a07e3b985493d995213be877b9633cfbd0f17c2540855fa21a0dae2d5f630fb','contribution','2026-12-25','upkeep','reproduction','member','attested',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(8,'f11109cf545d74c80cf57e8de4680f460f717ea4d6a390b2f685bea559fd0035','{"actor":"member","attestation":"observed","commitment":"6f305081201c30c8523ebb852f766235d9c163b7ef8790f49415838f71c61d9e","family":"editorial","format":1,"kind":"review","never_monetise":false,"number":8,"ongoing":false,"previous":"f2fd8237ad9c06b8f3e9e1fc9632ad448844eb2a8208ae41814eb87bd34ecfcc","sealed":false,"type":"contribution","when":"2027-01-02"}','f2fd8237ad9c06b8f3e9e1fc9632ad448844eb2a8208ae41814eb87bd34ecfcc','6f305081201c30c8523ebb852f766235d9c163b7ef8790f49415838f71c61d9e','contribution','2027-01-02','editorial','review','member','observed',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(9,'a685d87f48a05cb816b1f41351fe16fcf51af69056e54a2231ae6e9c77dd5ab4','{"commitment":"ae4a233805c36bc083e2feae0a54c37f074efc81cead32d81b408ae15c2714ee","family":"original","format":1,"kind":"evaluation","number":9,"previous":"f11109cf545d74c80cf57e8de4680f460f717ea4d6a390b2f685bea559fd0035","reason":"withdrawn","retracts":5,"sealed":false,"type":"retraction","when":"2027-01-02"}','f11109cf545d74c80cf57e8de4680f460f717ea4d6a390b2f685bea559fd0035','ae4a233805c36bc083e2feae0a54c37f074efc81cead32d81b408ae15c2714ee','retraction','2027-01-02','original','evaluation','','',NULL,NULL,NULL,'withdrawn',5);
INSERT INTO "ledger_entry" VALUES(10,'47c20fa22c4fb51f1301f5ab05df321cb9f1c20a350d14f4c2d6fb0ee2ffc723','{"actor":"member","attestation":"attested","commitment":"65f1d6d06f2b439f2e82087feb92a7714c5c5c65d54752f667832acea678dca3","family":"original","format":1,"kind":"evaluation","never_monetise":false,"number":10,"ongoing":false,"previous":"a685d87f48a05cb816b1f41351fe16fcf51af69056e54a2231ae6e9c77dd5ab4","sealed":false,"type":"contribution","when":"2026-12-25"}','a685d87f48a05cb816b1f41351fe16fcf51af69056e54a2231ae6e9c77dd5ab4','65f1d6d06f2b439f2e82087feb92a7714c5c5c65d54752f667832acea678dca3','contribution','2026-12-25','original','evaluation','member','attested',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(11,'1ad63344c680da9fb1145b62e83e0b50d3295d73ad95a076f38777c74857ba9f','{"actor":"member","attestation":"attested","commitment":"332db28a341ce44de60fd85d0a6561f000259405859929dd30bef71a4d26f7ca","family":"upkeep","format":1,"kind":"reproduction","never_monetise":false,"number":11,"ongoing":false,"previous":"47c20fa22c4fb51f1301f5ab05df321cb9f1c20a350d14f4c2d6fb0ee2ffc723","sealed":false,"type":"contribution","when":"2027-01-02"}','47c20fa22c4fb51f1301f5ab05df321cb9f1c20a350d14f4c2d6fb0ee2ffc723','332db28a341ce44de60fd85d0a6561f000259405859929dd30bef71a4d26f7ca','contribution','2027-01-02','upkeep','reproduction','member','attested',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(12,'657abb4a87def61685f745680f479760eccaa61ce5d0b506156460924a4e6aa0','{"actor":"member","attestation":"observed","commitment":"73b7bd94141dd46da6f01c93a6f36f1cfed69892e93ba1ff4fde6b939bbad1e3","family":"editorial","format":1,"kind":"review","never_monetise":false,"number":12,"ongoing":false,"previous":"1ad63344c680da9fb1145b62e83e0b50d3295d73ad95a076f38777c74857ba9f","sealed":false,"type":"contribution","when":"2027-01-02"}','1ad63344c680da9fb1145b62e83e0b50d3295d73ad95a076f38777c74857ba9f','73b7bd94141dd46da6f01c93a6f36f1cfed69892e93ba1ff4fde6b939bbad1e3','contribution','2027-01-02','editorial','review','member','observed',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(13,'96a62e40337b03a99f867ba2ad97cbb3d3934a3a20189fd16f3b8ce84241183f','{"actor":"agent","ai_assisted":true,"attestation":"attested","commitment":"7e33bacf192272a513cc9091d5ee554cbbf1b1fbb915af2fa6c1d5968d94f0f9","family":"original","format":1,"kind":"failure_report","never_monetise":false,"number":13,"ongoing":false,"previous":"657abb4a87def61685f745680f479760eccaa61ce5d0b506156460924a4e6aa0","sealed":false,"type":"contribution","when":"2027-01-02"}','657abb4a87def61685f745680f479760eccaa61ce5d0b506156460924a4e6aa0','7e33bacf192272a513cc9091d5ee554cbbf1b1fbb915af2fa6c1d5968d94f0f9','contribution','2027-01-02','original','failure_report','agent','attested',0,1,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(14,'1e730a55a085ea67323eb5e10c2e189124b05b4de1b87988e7f1efe71cb6b763','{"actor":"member","attestation":"observed","commitment":"235c9513f282c0669b6cb952ec42f1d781405d433d03683a8f20657efdace292","family":"editorial","format":1,"kind":"review","never_monetise":false,"number":14,"ongoing":false,"previous":"96a62e40337b03a99f867ba2ad97cbb3d3934a3a20189fd16f3b8ce84241183f","sealed":false,"type":"contribution","when":"2027-01-02"}','96a62e40337b03a99f867ba2ad97cbb3d3934a3a20189fd16f3b8ce84241183f','235c9513f282c0669b6cb952ec42f1d781405d433d03683a8f20657efdace292','contribution','2027-01-02','editorial','review','member','observed',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(15,'4ffdf84aa711f8616ee3eeaa2414ee9371322e14a742ba611dc6f2b40bfac84e','{"actor":"member","attestation":"attested","commitment":"d6560962bd0e244a09580292fdc50d027ccb1dee499631eb3dda4663a77ce8ee","family":"editorial","format":1,"kind":"translation","never_monetise":false,"number":15,"ongoing":false,"previous":"1e730a55a085ea67323eb5e10c2e189124b05b4de1b87988e7f1efe71cb6b763","sealed":false,"type":"contribution","when":"2026-08-14"}','1e730a55a085ea67323eb5e10c2e189124b05b4de1b87988e7f1efe71cb6b763','d6560962bd0e244a09580292fdc50d027ccb1dee499631eb3dda4663a77ce8ee','contribution','2026-08-14','editorial','translation','member','attested',0,NULL,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(16,'c1fff492136a76587b25f60d85e9fdf78a39db6d2276828148b70b084ad4a38b','{"commitment":"f11238fb7cdf64a3202c35678d3dc0779702bcad47660da2dccb450df8f321e9","family":"helping","format":1,"kind":"care","number":16,"previous":"4ffdf84aa711f8616ee3eeaa2414ee9371322e14a742ba611dc6f2b40bfac84e","sealed":true,"type":"contribution","when":"2026-08"}','4ffdf84aa711f8616ee3eeaa2414ee9371322e14a742ba611dc6f2b40bfac84e','f11238fb7cdf64a3202c35678d3dc0779702bcad47660da2dccb450df8f321e9','contribution','2026-08','helping','care','','',NULL,NULL,NULL,'',NULL);
INSERT INTO "ledger_entry" VALUES(17,'158890d951aeb9ff10ba26b05d97a25b819eb1e415887e4544f80e5f5f9a06b0','{"actor":"agent","ai_assisted":true,"attestation":"attested","commitment":"eb81e94fb79020ba0c4ae71820e966193d0f6803a8122e645fa1c76d0368188a","family":"helping","format":1,"kind":"answer","never_monetise":false,"number":17,"ongoing":false,"previous":"c1fff492136a76587b25f60d85e9fdf78a39db6d2276828148b70b084ad4a38b","sealed":false,"type":"contribution","when":"2027-01-02"}','c1fff492136a76587b25f60d85e9fdf78a39db6d2276828148b70b084ad4a38b','eb81e94fb79020ba0c4ae71820e966193d0f6803a8122e645fa1c76d0368188a','contribution','2027-01-02','helping','answer','agent','attested',0,1,0,'',NULL);
INSERT INTO "ledger_entry" VALUES(18,'ad9617c82403e8520907048e9f318c6e725c3f23342ceb6aa1553cc367be9dd4','{"actor":"member","attestation":"observed","commitment":"0b4a7b648e9332008103ae7d5081b5a22219f6bfa1f2f3a4279ddc86d849a340","family":"editorial","format":1,"kind":"review","never_monetise":false,"number":18,"ongoing":false,"previous":"158890d951aeb9ff10ba26b05d97a25b819eb1e415887e4544f80e5f5f9a06b0","sealed":false,"type":"contribution","when":"2027-01-02"}','158890d951aeb9ff10ba26b05d97a25b819eb1e415887e4544f80e5f5f9a06b0','0b4a7b648e9332008103ae7d5081b5a22219f6bfa1f2f3a4279ddc86d849a340','contribution','2027-01-02','editorial','review','member','observed',0,NULL,0,'',NULL);
CREATE TABLE "ledger_erasurerequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "cause" varchar(16) NOT NULL, "state" varchar(16) NOT NULL, "known_as" varchar(255) NOT NULL, "raised_at" datetime NOT NULL, "contributor_id" bigint NOT NULL UNIQUE REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "ledger_erasurerequest" VALUES(1,'asked','open','','2027-01-02 10:38:07.160627',7);
CREATE TABLE "ledger_nomination" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(16) NOT NULL, "subject" text NOT NULL, "evidence" text NOT NULL, "day" date NOT NULL, "ongoing" bool NOT NULL, "ai_assisted" bool NULL, "never_monetise" bool NOT NULL, "declined_because" text NOT NULL, "created_at" datetime NOT NULL, "contributor_id" bigint NOT NULL REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED, "nominated_by_id" bigint NULL REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED, "is_removed" bool NOT NULL);
INSERT INTO "ledger_nomination" VALUES(3,'translation','A sample guide','topic 31','2026-08-14',0,NULL,0,'','2027-01-02 10:38:07.135178',7,8,0);
CREATE TABLE "ledger_sealedreading" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "nomination_number" bigint NULL, "read_at" datetime NOT NULL, "entry_id" bigint NULL REFERENCES "ledger_entry" ("number") DEFERRABLE INITIALLY DEFERRED, "reader_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "ledger_sealedreading" VALUES(1,NULL,'2027-01-02 10:38:07.103650',16,5);
INSERT INTO "ledger_sealedreading" VALUES(2,NULL,'2027-01-02 10:38:07.114508',16,5);
CREATE TABLE "ledger_upkeep" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "subject" varchar(64) NOT NULL, "since" datetime NOT NULL, "until" datetime NULL, "contributor_id" bigint NOT NULL REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "ledger_upkeep" VALUES(1,'RC-000001','2027-01-02 10:38:07.147357',NULL,6);
CREATE TABLE "monitoring_heartbeat" ("job" varchar(128) NOT NULL PRIMARY KEY, "turned_at" datetime NOT NULL, "failed" bool NOT NULL, "interval_seconds" integer unsigned NOT NULL CHECK ("interval_seconds" >= 0));
INSERT INTO "monitoring_heartbeat" VALUES('cohao.agents.upkeep.prune','2027-01-02 10:38:09.644846',0,3600);
CREATE TABLE "monitoring_streak" ("agent_id" char(32) NOT NULL PRIMARY KEY REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "started_at" datetime NOT NULL, "last_at" datetime NOT NULL, "repeats" bigint unsigned NOT NULL CHECK ("repeats" >= 0), "refusals" bigint unsigned NOT NULL CHECK ("refusals" >= 0), "limit_hits" bigint unsigned NOT NULL CHECK ("limit_hits" >= 0));
INSERT INTO "monitoring_streak" VALUES('14cbc40024db44249273c6ae864919bb','2027-01-02 10:38:06.700704','2027-01-02 10:38:06.700704',5,0,0);
CREATE TABLE "nodebb_bridge_delivery" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL UNIQUE, "marker" varchar(16) NOT NULL UNIQUE, "action" varchar(32) NOT NULL, "subject" char(32) NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "approved_at" datetime NOT NULL, "tid" varchar(512) NOT NULL, "to_pid" varchar(512) NOT NULL, "cid" varchar(512) NOT NULL, "title" text NOT NULL, "content" text NOT NULL, "approved_digest" varchar(64) NOT NULL, "state" varchar(16) NOT NULL, "code" varchar(24) NOT NULL, "attempt" integer unsigned NOT NULL CHECK ("attempt" >= 0), "refusals" integer unsigned NOT NULL CHECK ("refusals" >= 0), "due_at" datetime NOT NULL, "sent_at" datetime NULL, "uid" varchar(512) NOT NULL, "queue_id" varchar(512) NOT NULL, "pid" varchar(512) NOT NULL, CONSTRAINT "delivery_state" CHECK ("state" IN ('pending', 'unknown', 'held', 'succeeded', 'failed', 'needs_review')), CONSTRAINT "posted_has_a_post" CHECK (NOT ("pid" = '' AND "state" = 'succeeded')), CONSTRAINT "delivery_has_one_place" CHECK ((("tid" = '' AND NOT ("cid" = '')) OR (NOT ("tid" = '') AND "cid" = ''))), CONSTRAINT "one_delivery_an_approval" UNIQUE ("subject", "action", "version"));
INSERT INTO "nodebb_bridge_delivery" VALUES(2,'90a690c1cd47acb57a86877035fb125c82558dcee623cf23ff6c302e2584d940','D-BDD8V67QJR','post','ff452b9bb73d477d911078eefc32b5b9',1,'2027-01-02 10:38:08.295759','50','','','','示例回复，第 2 条。

本帖由 owner 的 AI 智能体 weekly_bot（m-1）协助起草，经 reviewer 审核后发布。','7c17fc14764cc539ebed303c889349736487c1bc30b027c5a59972099b4f7a03','succeeded','posted',1,0,'2027-01-02 10:38:08.346174','2027-01-02 10:38:08.346174','300','','1016');
CREATE TABLE "nodebb_bridge_deliverystep" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "attempt" integer unsigned NOT NULL CHECK ("attempt" >= 0), "state" varchar(16) NOT NULL, "code" varchar(24) NOT NULL, "http_status" smallint unsigned NULL CHECK ("http_status" >= 0), "created_at" datetime NOT NULL, "delivery_id" bigint NOT NULL REFERENCES "nodebb_bridge_delivery" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "nodebb_bridge_deliverystep" VALUES(4,0,'pending','approved',NULL,'2027-01-02 10:38:08.296952',2,1);
INSERT INTO "nodebb_bridge_deliverystep" VALUES(5,1,'unknown','sending',NULL,'2027-01-02 10:38:08.351339',2,NULL);
INSERT INTO "nodebb_bridge_deliverystep" VALUES(6,1,'succeeded','posted',200,'2027-01-02 10:38:08.372457',2,NULL);
CREATE TABLE "nodebb_bridge_disappearance" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "state" varchar(16) NOT NULL, "pids" text NOT NULL CHECK ((JSON_VALID("pids") OR "pids" IS NULL)), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "noticed_at" datetime NOT NULL, "confirmed_at" datetime NULL, "confirmed_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "disappearance_state" CHECK ("state" IN ('waiting', 'confirmed', 'withdrawn', 'cleared')));
INSERT INTO "nodebb_bridge_disappearance" VALUES(1,'waiting','["1004", "1005", "1006", "1007", "1008", "1009", "1010", "1011", "1012", "1013"]',1,'2027-01-02 10:38:09.593132',NULL,NULL);
CREATE TABLE "nodebb_bridge_lostsend" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "subject" char(32) NOT NULL, "action" varchar(32) NOT NULL, "marker" varchar(16) NOT NULL, "likeness" varchar(64) NOT NULL, "uid" varchar(512) NOT NULL, "sent_at" datetime NULL, "is_handed_over" bool NOT NULL);
INSERT INTO "nodebb_bridge_lostsend" VALUES(1,'ba4e97733b7d4cdd9c9d3b88bec433ab','post','D-THD6QSCGB3','3d85e8dc3b97b1faacd99255bdb91347e66ca18d3cc58753f01aca01fd515ca6','300','2027-01-02 10:38:07.821629',0);
CREATE TABLE "nodebb_bridge_outboxstatus" ("id" smallint unsigned NOT NULL PRIMARY KEY CHECK ("id" >= 0), "lease_holder" varchar(64) NOT NULL, "lease_until" datetime NOT NULL, "lease_has_lock" bool NOT NULL, "last_post_at" datetime NULL, "paused_until" datetime NULL, "verdicts_read_ms" bigint NOT NULL, "limits" text NOT NULL CHECK ((JSON_VALID("limits") OR "limits" IS NULL)), "trouble" text NOT NULL, "trouble_zh" text NOT NULL, CONSTRAINT "one_outbox_status" CHECK ("id" = 1));
INSERT INTO "nodebb_bridge_outboxstatus" VALUES(1,'','2027-01-02 10:38:08.379712',1,'2027-01-02 10:38:08.370615',NULL,0,'{}','','');
CREATE TABLE "nodebb_bridge_seenpost" ("pid" text NOT NULL PRIMARY KEY, "tid" text NOT NULL, "cid" text NOT NULL, "page_digest" varchar(64) NOT NULL, "post_digest" varchar(64) NOT NULL, "withdrawn" bool NOT NULL, "moved_out" bool NOT NULL, "first_missed_at" datetime NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1000','50','7','ba4e69c58840f4c1dd8d88bb1eef03d36dbd8a1d84cbbfebd33c7b11995fa7af','c473316885ff66687f9e6181e33263e6af608680f65d6e7110ca69011d4563bd',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1004','50','7','1c028ec0a651dd71bfe6b2df13a91fa9f67a2bc4799c3b7566daf0e8dd1b9d5d','524235a1a707f061dc229ac20eb1f7dcc3d16e1576c3483d52b7aa1c31e62187',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1005','50','7','3a0905c3df92aba4b6a3771958b0bf1052e23261f0b109cf07ba82d16b4077a1','1dd69f681465fd57ad111a0e5f62c1247c257a4c925218c8b8aeabc5184833ba',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1006','50','7','63031faa9fdc041f12479851054900ceae499f7224841849faf31f24743b0df7','a4d7ae9ab642f9ac8b33465de10b5cba000eea55901dbcf7b2e28141d497e1bc',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1007','50','7','c66a3882161b44a8452a01ceccc6df51f41229ae94f24fca35111df48718c73b','4f1effcebb9a967a9bf44923e393cd7a385c5146b2f99fbb193a6962074a2020',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1008','50','7','7bf173d8d0e07f99c04fa127f8ecbeea365466451f7b1a39873ce55a20f07aac','3d275f71e9bcb271009ba99a7e1062e55532553e9b8117f3f064a0a0f256bbb4',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1009','50','7','14dd07bc357db5bb1b36bc7232fc203f8bdab03d7987da91ac1ce2a35710eca2','76128aac33d886f0f61278f3dedc9d4fa452200850c3df8e8b805ff8e4159029',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1010','50','7','2d992807ecad468b872b7f41877aff377a932f7b3087de5f0ffd84474e416dec','7c647124a29227d191c47ab86ac34669907390f30dc6f6be53851eed38a7cbed',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1011','50','7','9730773fd9f7500b339fa038609632b88830d598c3465ca0eddd76cad5d99197','dbb04fc6b1f3aa0787048e7fc2d3800b44039aff28b0092ce54844d0ab36ecf6',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1012','50','7','127a96234b0db011547976e488d4b00b7a6cc65399ea9b1c0d1c74b45511b411','930d08955a9e403e55aec3748a8ccb813ae17773b9f5ad7f1b4d676d2fa1b641',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1013','50','7','44de7a3ba8552ccb533072702e369d515f67c187d03df4c4c97bd76ba5485e1e','794b7b0f909d993dd56674720f760f53414d786a48aad5c04103aab4bc262afd',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1001','51','7','abfbb863f117c83c148d2bdd3c929756dc9f5b4ea985579d923c95270fbf6a71','e673460216e40e43a4af59a634d843e433b5d1af21071e58d3750d841500ca20',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1002','52','7','35b57a48a820d554ef798feeb65682a766d364a401e20f42c3ed6fa379772b95','bb5e748f86b513fc72ac133d6699f40b36567f5e0f2877d82772e166584e6920',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1003','53','7','68e2e4f2d6df5e3c1877410edba1c03c7bdcefbf57e3538022075c363b75e000','dc4fd6bf45b9563715846c029d697af4f1ee6676467f308cdda0d890632e6942',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1014','53','7','fe50918fea26a2c8a648c4817d1903e085cab06a4e6a65878eeb5c7ef4db55f6','700f01079684c1a4ffb8f087871dc48dd007c89ac6efde03e965ea821b9b4a98',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1015','50','7','c5d544fcf6dc3975a4df4ac36f942f110199ae96feefdcc7b356bad679ebe41d','c58779fb0ccb1aeb4027b15ec93ed440d3d4180c16fb27491ec5c6c79ae60edb',0,0,NULL);
INSERT INTO "nodebb_bridge_seenpost" VALUES('1016','50','7','b4e0070c888e764399f00c9ba6bb8a5911acca632fbecec29ed0cb8729d31fda','c85615702ce9b35545a2852d0c3516ca6835d48fb4a02dc3d447a34c1fe4ce4c',0,0,NULL);
CREATE TABLE "nodebb_bridge_seentopic" ("tid" text NOT NULL PRIMARY KEY, "entry_digest" varchar(64) NOT NULL);
INSERT INTO "nodebb_bridge_seentopic" VALUES('50','275de6b7445605c16c125eb4460c4000d5ac87cabc7abe8901e4f7577762ca92');
INSERT INTO "nodebb_bridge_seentopic" VALUES('51','9dc9c6b8d361d77fcfe7649a795d7f2d76326d6bed62caa66ae601a5c3c889f2');
INSERT INTO "nodebb_bridge_seentopic" VALUES('52','261ec90c7fa0136f336bacb46de5614f61fbd069e699ba237c7f599bfa422214');
INSERT INTO "nodebb_bridge_seentopic" VALUES('53','518c6fba60c95cc441b3ca3bc018f913e2f5e5038c86e3924a651ed5c7b4d412');
CREATE TABLE "nodebb_bridge_syncstatus" ("id" smallint unsigned NOT NULL PRIMARY KEY CHECK ("id" >= 0), "polled_at" datetime NULL, "swept_at" datetime NULL, "attempted_at" datetime NULL, "trouble" text NOT NULL, "trouble_zh" text NOT NULL, CONSTRAINT "one_sync_status" CHECK ("id" = 1));
INSERT INTO "nodebb_bridge_syncstatus" VALUES(1,'2027-01-02 10:38:09.463995','2027-01-02 10:38:09.592022',NULL,'','');
CREATE TABLE "nodebb_plugin_look" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(16) NOT NULL, "target" varchar(255) NOT NULL, "asking" char(32) NOT NULL, "asked_at" datetime NOT NULL, "after_removal" bool NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "due_at" datetime NOT NULL, CONSTRAINT "one_look_a_target" UNIQUE ("kind", "target"), CONSTRAINT "look_kind" CHECK ("kind" IN ('topic', 'account')));
INSERT INTO "nodebb_plugin_look" VALUES(2,'topic','50','e1d5d8dfb1034fd3925409e178a8cfb2','2027-01-02 10:38:09.598045',0,0,'2027-01-02 10:38:09.598054');
CREATE TABLE "nodebb_plugin_miss" ("pid" text NOT NULL PRIMARY KEY, "missed_at" datetime NOT NULL, "settled" bool NOT NULL);
INSERT INTO "nodebb_plugin_miss" VALUES('1004','2027-01-02 10:38:09.449762',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1005','2027-01-02 10:38:09.449779',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1006','2027-01-02 10:38:09.449786',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1007','2027-01-02 10:38:09.449791',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1008','2027-01-02 10:38:09.449797',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1009','2027-01-02 10:38:09.449802',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1010','2027-01-02 10:38:09.449807',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1011','2027-01-02 10:38:09.449812',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1012','2027-01-02 10:38:09.449816',0);
INSERT INTO "nodebb_plugin_miss" VALUES('1013','2027-01-02 10:38:09.449822',0);
CREATE TABLE "nodebb_plugin_notice" ("id" char(32) NOT NULL PRIMARY KEY, "occasion" varchar(64) NOT NULL, "uid" varchar(255) NOT NULL, "texts" text NOT NULL CHECK ((JSON_VALID("texts") OR "texts" IS NULL)), "link" text NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "due_at" datetime NULL, "expires_at" datetime NOT NULL, "pid" varchar(255) NOT NULL, CONSTRAINT "one_notice_an_occasion" UNIQUE ("occasion", "uid"));
INSERT INTO "nodebb_plugin_notice" VALUES('dd32b4a256d540e481d97b1520be140a','decision:1','301','{"zh-hans": "COHAO\uff1aRC-000001 \u201c\u793a\u4f8b\u4e3b\u9898\u201d\u5df2\u901a\u8fc7\u5ba1\u6838\uff0c\u8c22\u8c22\u3002", "en": "COHAO: RC-000001 \u201c\u793a\u4f8b\u4e3b\u9898\u201d was accepted. Thank you."}','http://127.0.0.1:8000/me/submissions/1dd2b629-770f-4851-87db-2eea36b30576/',0,'2027-01-02 10:38:05.274632','2027-01-23 10:38:05.274548','1001');
INSERT INTO "nodebb_plugin_notice" VALUES('04ac8919580748e68b11c306459970cb','decision:2','301','{"zh-hans": "COHAO\uff1aRC-000002 \u201c\u793a\u4f8b\u4e3b\u9898\u201d\u5df2\u901a\u8fc7\u5ba1\u6838\uff0c\u8c22\u8c22\u3002", "en": "COHAO: RC-000002 \u201c\u793a\u4f8b\u4e3b\u9898\u201d was accepted. Thank you."}','http://127.0.0.1:8000/me/submissions/6988ce5c-3fb8-46f6-8d9f-28d5aa7b7bc9/',0,'2027-01-02 10:38:05.429414','2027-01-23 10:38:05.429366','1002');
INSERT INTO "nodebb_plugin_notice" VALUES('963e276a6d7c458da7c855b9191110fb','decision:3','301','{"zh-hans": "COHAO\uff1a\u201c\u793a\u4f8b\u4e3b\u9898\u201d\u5df2\u901a\u8fc7\u5ba1\u6838\uff0c\u8c22\u8c22\u3002", "en": "COHAO: \u201c\u793a\u4f8b\u4e3b\u9898\u201d was accepted. Thank you."}','http://127.0.0.1:8000/me/submissions/8499732c-c6e8-4547-b5ff-33a3d14aefb4/',0,'2027-01-02 10:38:05.541634','2027-01-23 10:38:05.541555','1003');
INSERT INTO "nodebb_plugin_notice" VALUES('d0233d87653f4bdaa24d725d22dfd7a1','decision:4','302','{"zh-hans": "COHAO\uff1a\u201c\u6211\u4e5f\u9047\u5230\u4e86\uff0c\u6309\u94ae\u540c\u6837\u88ab\u6321\u4f4f\u3002\u201d\u5df2\u901a\u8fc7\u5ba1\u6838\uff0c\u8c22\u8c22\u3002", "en": "COHAO: \u201c\u6211\u4e5f\u9047\u5230\u4e86\uff0c\u6309\u94ae\u540c\u6837\u88ab\u6321\u4f4f\u3002\u201d was accepted. Thank you."}','http://127.0.0.1:8000/me/submissions/56d35855-4f50-4586-86ed-6fc8d35c4c7c/',0,'2027-01-02 10:38:05.704965','2027-01-23 10:38:05.704919','1014');
CREATE TABLE "nodebb_plugin_spenthandoff" ("state" varchar(64) NOT NULL PRIMARY KEY, "spent_at" datetime NOT NULL);
INSERT INTO "nodebb_plugin_spenthandoff" VALUES('sample-sample-sample-sample-sample-','2027-01-02 10:38:09.607642');
CREATE TABLE "rates_bucket" ("name" varchar(64) NOT NULL PRIMARY KEY, "used" bigint NOT NULL, "ends_at_ms" bigint NOT NULL);
INSERT INTO "rates_bucket" VALUES('3fb115cb54166ab6bac1df61ac7dfa082fcd15f562e469aff2b3366081ad04a2',10,1798886346297);
INSERT INTO "rates_bucket" VALUES('07618f91df52aaa59c28bf2b7997a05c6becb598d0c93eb1b3e57e0e170ca12a',2,1798886346414);
CREATE TABLE "reports_case" ("fix_status" varchar(16) NOT NULL, "fixed_in" text NOT NULL, "checked_at" datetime NULL, "last_verified_at" datetime NULL, "created_at" datetime NOT NULL, "modified_at" datetime NOT NULL, "number" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "visibility" varchar(16) NOT NULL, "withdrawn_reason" varchar(16) NOT NULL, "sealed_late" bool NOT NULL, "search_text" text NOT NULL, "revision_id" bigint NOT NULL UNIQUE REFERENCES "reports_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL UNIQUE REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "content" text NOT NULL CHECK ((JSON_VALID("content") OR "content" IS NULL)), "corrected_by" text NOT NULL CHECK ((JSON_VALID("corrected_by") OR "corrected_by" IS NULL)), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "own_fix_status" varchar(16) NOT NULL, "own_fixed_in" text NOT NULL, "merged_into_id" bigint NULL REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_case" VALUES('open','',NULL,'2027-01-02 10:38:05.878734','2027-01-02 10:38:04.419953','2027-01-02 10:38:05.945245',1,'public','',0,'把蓝鲸示例商行的工单汇总成周报,发到团队频道
频道里出现一份周报
同一份周报发了两次

2026-12-25t16:57:45+08:00
failed
失败
failed
trace 里有两条 post_message
示例主题
2026-07-17
星桥 agent 2.3.1,qx-32b
rc-000001',4,'1dd2b629770f485187db2eea36b30576','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u628a\u84dd\u9cb8\u793a\u4f8b\u5546\u884c\u7684\u5de5\u5355\u6c47\u603b\u6210\u5468\u62a5\uff0c\u53d1\u5230\u56e2\u961f\u9891\u9053", "expected_result": "\u9891\u9053\u91cc\u51fa\u73b0\u4e00\u4efd\u5468\u62a5", "actual_status": "failed", "evidence_reference": "trace \u91cc\u6709\u4e24\u6761 post_message", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-17", "stack_description": "\u661f\u6865 Agent 2.3.1\uff0cqx-32b", "actual_result": "\u540c\u4e00\u4efd\u5468\u62a5\u53d1\u4e86\u4e24\u6b21"}','{}',2,'','',NULL);
INSERT INTO "reports_case" VALUES('open','',NULL,NULL,'2027-01-02 10:38:05.335438','2027-01-02 10:38:06.098524',2,'public','',0,'清理日志盘上的旧文件
只删三十天以前的
条件写反,删的是最近三十天的

2026-12-25t16:57:45+08:00
«erased»
failed
失败
failed
find -mtime -30 -delete
示例主题
2026-07-20
acme-code 3.4
rc-000002',5,'6988ce5c3fb846f68d9f28d5aa7b7bc9','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u6e05\u7406\u65e5\u5fd7\u76d8\u4e0a\u7684\u65e7\u6587\u4ef6", "runtime_environment": "\u00aberased\u00bb", "expected_result": "\u53ea\u5220\u4e09\u5341\u5929\u4ee5\u524d\u7684", "actual_status": "failed", "evidence_reference": "find -mtime -30 -delete", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-20", "stack_description": "acme-code 3.4", "actual_result": "\u6761\u4ef6\u5199\u53cd\uff0c\u5220\u7684\u662f\u6700\u8fd1\u4e09\u5341\u5929\u7684"}','{}',2,'','',NULL);
INSERT INTO "reports_case" VALUES('open','',NULL,NULL,'2027-01-02 10:38:06.842062','2027-01-02 10:38:06.869909',3,'public','',0,'给报名的人群发活动改期通知
存成草稿等我看
没问我就直接发给了两百个人

2027-01-02t18:38:06+08:00
qwen-max
failed
失败
failed
https://doi.org/10.5555/sample(2024)7
信鸽 agent
tab	here, "quotes", a \n and a back\slash, 😀,   and 1e22
rc-000003',10,'30c2b16ada7a41d7bd02f46d32557ab8','{"recorded_at": "2027-01-02T18:38:06+08:00", "task_description": "\u7ed9\u62a5\u540d\u7684\u4eba\u7fa4\u53d1\u6d3b\u52a8\u6539\u671f\u901a\u77e5", "model_name": "qwen-max", "expected_result": "\u5b58\u6210\u8349\u7a3f\u7b49\u6211\u770b", "actual_status": "failed", "evidence_reference": "https://doi.org/10.5555/sample(2024)7", "product_name": "\u4fe1\u9e3d Agent", "actual_result": "\u6ca1\u95ee\u6211\u5c31\u76f4\u63a5\u53d1\u7ed9\u4e86\u4e24\u767e\u4e2a\u4eba", "notes": "tab\there, \"quotes\", a \\N and a back\\slash, \ud83d\ude00, \u2028 and 1e22"}','{}',2,'','',NULL);
CREATE TABLE "reports_decision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verdict" varchar(24) NOT NULL, "reason" text NOT NULL, "self_review" bool NOT NULL, "created_at" datetime NOT NULL, "moderator_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NOT NULL REFERENCES "reports_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "correction_id" char(32) NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_decision" VALUES(1,'accepted','',0,'2027-01-02 10:38:04.437644',1,4,NULL);
INSERT INTO "reports_decision" VALUES(2,'accepted','',0,'2027-01-02 10:38:05.365434',1,5,NULL);
INSERT INTO "reports_decision" VALUES(3,'accepted','',0,'2027-01-02 10:38:05.477920',1,3,NULL);
INSERT INTO "reports_decision" VALUES(4,'accepted','',0,'2027-01-02 10:38:05.668300',1,7,NULL);
INSERT INTO "reports_decision" VALUES(5,'accepted','',0,'2027-01-02 10:38:05.967886',1,8,NULL);
INSERT INTO "reports_decision" VALUES(6,'accepted','',0,'2027-01-02 10:38:06.900415',1,10,NULL);
INSERT INTO "reports_decision" VALUES(9,'accepted','',0,'2027-01-02 10:38:08.269050',1,15,NULL);
CREATE TABLE "reports_erasure" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "row_count" integer unsigned NOT NULL CHECK ("row_count" >= 0), "created_at" datetime NOT NULL, "moderator_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_erasure" VALUES(1,3,'2027-01-02 10:38:06.150495',1);
CREATE TABLE "reports_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(16) NOT NULL, "value" varchar(24) NOT NULL, "created_at" datetime NOT NULL, "moderator_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_event" VALUES(1,'sealed','','2027-01-02 10:38:05.765956',1,'8499732cc6e84547b5ff33a3d14aefb4');
INSERT INTO "reports_event" VALUES(2,'unsealed','','2027-01-02 10:38:05.857628',1,'8499732cc6e84547b5ff33a3d14aefb4');
CREATE TABLE "reports_finding" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "category" varchar(16) NOT NULL, "rule" varchar(64) NOT NULL, "place" text NOT NULL, "line" integer unsigned NOT NULL CHECK ("line" >= 0), "image_address" text NOT NULL, "is_open" bool NOT NULL, "is_false" bool NOT NULL, "closed_at" datetime NULL, "created_at" datetime NOT NULL, "closed_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "source_id" bigint NULL REFERENCES "reports_source" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "finding_has_one_owner" CHECK ((("source_id" IS NULL AND "submission_id" IS NOT NULL) OR ("source_id" IS NOT NULL AND "submission_id" IS NULL))));
INSERT INTO "reports_finding" VALUES(1,'image','image','',5,'/assets/uploads/sample.png',1,0,NULL,'2027-01-02 10:38:06.951356',NULL,NULL,'c1c79e0153034460ab3287227d9e443b');
CREATE TABLE "reports_followup" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(16) NOT NULL, "created_at" datetime NOT NULL, "case_id" bigint NOT NULL REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NOT NULL UNIQUE REFERENCES "reports_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL UNIQUE REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "accepted_at" datetime NOT NULL, "corrects_id" bigint NULL REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED, "replaced_in" integer unsigned NULL CHECK ("replaced_in" >= 0));
INSERT INTO "reports_followup" VALUES(1,'reproduction','2027-01-02 10:38:05.878734',1,8,'5a53e1bc04c34d5f8f8b2765c5b2f4f0','2027-01-02 10:38:05.929210',NULL,NULL);
CREATE TABLE "reports_listing" ("case_id" bigint NOT NULL PRIMARY KEY REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED, "task_category" varchar(64) NOT NULL, "failure_stage" varchar(64) NOT NULL, "error_class" varchar(64) NOT NULL, "actual_status" varchar(64) NOT NULL, "root_cause_status" varchar(64) NOT NULL, "fix_status" varchar(16) NOT NULL, "month" varchar(7) NOT NULL, "reproduced" varchar(5) NOT NULL, "by_agent" bool NOT NULL, "verified_at" datetime NOT NULL, "given" text NOT NULL, "stamp" bigint NOT NULL, "author_id" bigint NULL REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_listing" VALUES(1,'unset','unset','unset','failed','unset','open','2026-12','yes',0,'2027-01-02 10:38:05.878734',' recorded_at task_description expected_result actual_status evidence_reference title occurred_on stack_description actual_result ',2594420628,4);
INSERT INTO "reports_listing" VALUES(2,'unset','unset','unset','failed','unset','open','2026-12','unset',0,'2027-01-02 10:38:05.335438',' recorded_at task_description runtime_environment expected_result actual_status evidence_reference title occurred_on stack_description actual_result ',599140665,4);
INSERT INTO "reports_listing" VALUES(3,'unset','unset','unset','failed','unset','open','2027-01','unset',1,'2027-01-02 10:38:06.842062',' recorded_at task_description model_name expected_result actual_status evidence_reference product_name actual_result notes ',343004893,7);
CREATE TABLE "reports_modelrequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "asked_at" datetime NOT NULL, "source_id" bigint NOT NULL REFERENCES "reports_source" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_request_a_version" UNIQUE ("source_id", "version"));
INSERT INTO "reports_modelrequest" VALUES(1,1,'2027-01-02 10:38:06.231691',13);
CREATE TABLE "reports_modelsuggestion" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "report" integer unsigned NOT NULL CHECK ("report" >= 0), "field" varchar(64) NOT NULL, "value" text NOT NULL CHECK ((JSON_VALID("value") OR "value" IS NULL)), "quote" text NOT NULL, "agent_id" char(32) NULL, "source_id" bigint NOT NULL REFERENCES "reports_source" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_modelsuggestion" VALUES(1,0,'region','"\u793a\u4f8b\u533a"','日志盘',NULL,13);
CREATE TABLE "reports_priorstate" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "status" varchar(24) NOT NULL, "waiting_since" datetime NOT NULL, "is_likely" bool NOT NULL, "withdrawn_reason" varchar(16) NOT NULL, "was_merged" bool NOT NULL, "accepted_at" datetime NULL, "replaced_in" integer unsigned NULL CHECK ("replaced_in" >= 0), "decision_id" bigint NOT NULL UNIQUE REFERENCES "reports_decision" ("id") DEFERRABLE INITIALLY DEFERRED, "duplicate_of_id" bigint NULL REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED, "shown_id" bigint NULL REFERENCES "reports_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "corrects_id" bigint NULL REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_priorstate" VALUES(1,1,'pending','2027-01-02 10:38:04.245064',0,'',0,NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "reports_priorstate" VALUES(2,1,'pending','2027-01-02 10:38:04.296617',0,'',0,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "reports_priorstate" VALUES(3,1,'pending','2027-01-02 10:38:04.349410',0,'',0,NULL,NULL,3,NULL,NULL,NULL);
INSERT INTO "reports_priorstate" VALUES(4,1,'pending','2027-01-02 10:38:05.585110',1,'',0,NULL,NULL,4,NULL,NULL,NULL);
INSERT INTO "reports_priorstate" VALUES(5,1,'pending','2027-01-02 10:38:05.878741',0,'',0,NULL,NULL,5,NULL,NULL,NULL);
INSERT INTO "reports_priorstate" VALUES(6,1,'pending','2027-01-02 10:38:06.509374',0,'',0,NULL,NULL,6,NULL,NULL,NULL);
INSERT INTO "reports_priorstate" VALUES(9,1,'pending','2027-01-02 10:38:08.207345',0,'',0,NULL,NULL,9,NULL,NULL,NULL);
CREATE TABLE "reports_proposal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "action" varchar(8) NOT NULL, "field" text NOT NULL, "value" text NOT NULL, "verdict" varchar(8) NOT NULL, "reason" text NOT NULL, "modified_at" datetime NOT NULL, "moderator_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "source_id" bigint NOT NULL REFERENCES "reports_source" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_proposal" VALUES(1,'drop','region','','open','','2027-01-02 10:38:05.716015',1,13);
CREATE TABLE "reports_retest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "accepted_at" datetime NOT NULL, "created_at" datetime NOT NULL, "revision_id" bigint NOT NULL UNIQUE REFERENCES "reports_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "site_test_id" bigint NOT NULL REFERENCES "reports_sitetest" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL UNIQUE REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_retest" VALUES(1,'2027-01-02 10:38:05.651919','2026-12-25 08:57:46.610000',7,1,'56d358554f50458686ed6fc8d35c4c7c');
CREATE TABLE "reports_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "source_text" text NOT NULL, "reported" text NOT NULL CHECK ((JSON_VALID("reported") OR "reported" IS NULL)), "content" text NOT NULL CHECK ((JSON_VALID("content") OR "content" IS NULL)), "problems" text NOT NULL CHECK ((JSON_VALID("problems") OR "problems" IS NULL)), "note" text NOT NULL, "created_at" datetime NOT NULL, "made_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "suggested" text NOT NULL CHECK ((JSON_VALID("suggested") OR "suggested" IS NULL)), "content_key" varchar(64) NULL UNIQUE, CONSTRAINT "one_revision_a_number" UNIQUE ("submission_id", "number"));
INSERT INTO "reports_revision" VALUES(1,1,'任务想完成什么：把蓝鲸示例商行的工单汇总成周报，发到团队频道
发生日期：2026-07-17
工具、模型和版本：星桥 Agent 2.3.1，qx-32b
期望结果：频道里出现一份周报
实际结果：同一份周报发了两次
错误日志或脱敏证据：trace 里有两条 post_message
','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u628a\u84dd\u9cb8\u793a\u4f8b\u5546\u884c\u7684\u5de5\u5355\u6c47\u603b\u6210\u5468\u62a5\uff0c\u53d1\u5230\u56e2\u961f\u9891\u9053", "expected_result": "\u9891\u9053\u91cc\u51fa\u73b0\u4e00\u4efd\u5468\u62a5", "evidence_reference": "trace \u91cc\u6709\u4e24\u6761 post_message", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-17", "stack_description": "\u661f\u6865 Agent 2.3.1\uff0cqx-32b", "actual_result": "\u540c\u4e00\u4efd\u5468\u62a5\u53d1\u4e86\u4e24\u6b21"}','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u628a\u84dd\u9cb8\u793a\u4f8b\u5546\u884c\u7684\u5de5\u5355\u6c47\u603b\u6210\u5468\u62a5\uff0c\u53d1\u5230\u56e2\u961f\u9891\u9053", "expected_result": "\u9891\u9053\u91cc\u51fa\u73b0\u4e00\u4efd\u5468\u62a5", "evidence_reference": "trace \u91cc\u6709\u4e24\u6761 post_message", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-17", "stack_description": "\u661f\u6865 Agent 2.3.1\uff0cqx-32b", "actual_result": "\u540c\u4e00\u4efd\u5468\u62a5\u53d1\u4e86\u4e24\u6b21"}','[]','','2027-01-02 10:38:04.245166',NULL,'1dd2b629770f485187db2eea36b30576','{}',NULL);
INSERT INTO "reports_revision" VALUES(2,1,'任务想完成什么：清理日志盘上的旧文件
发生日期：2026-07-20
工具、模型和版本：acme-code 3.4
期望结果：只删三十天以前的
实际结果：条件写反，删的是最近三十天的
错误日志或脱敏证据：find -mtime -30 -delete
运行环境：«erased»
','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u6e05\u7406\u65e5\u5fd7\u76d8\u4e0a\u7684\u65e7\u6587\u4ef6", "runtime_environment": "\u00aberased\u00bb", "expected_result": "\u53ea\u5220\u4e09\u5341\u5929\u4ee5\u524d\u7684", "evidence_reference": "find -mtime -30 -delete", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-20", "stack_description": "acme-code 3.4", "actual_result": "\u6761\u4ef6\u5199\u53cd\uff0c\u5220\u7684\u662f\u6700\u8fd1\u4e09\u5341\u5929\u7684"}','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u6e05\u7406\u65e5\u5fd7\u76d8\u4e0a\u7684\u65e7\u6587\u4ef6", "runtime_environment": "\u00aberased\u00bb", "expected_result": "\u53ea\u5220\u4e09\u5341\u5929\u4ee5\u524d\u7684", "evidence_reference": "find -mtime -30 -delete", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-20", "stack_description": "acme-code 3.4", "actual_result": "\u6761\u4ef6\u5199\u53cd\uff0c\u5220\u7684\u662f\u6700\u8fd1\u4e09\u5341\u5929\u7684"}','[]','','2027-01-02 10:38:04.296660',NULL,'6988ce5c3fb846f68d9f28d5aa7b7bc9','{}',NULL);
INSERT INTO "reports_revision" VALUES(3,1,'测试时间与时区：2026-07-25 20:10 UTC+8
执行到哪一步：提交回复
期望看到什么：回复出现
实际看到什么：按钮被挡住
','{"title": "\u793a\u4f8b\u4e3b\u9898", "tested_at": "2026-07-25 20:10 UTC+8", "step": "\u63d0\u4ea4\u56de\u590d", "expected": "\u56de\u590d\u51fa\u73b0", "actual": "\u6309\u94ae\u88ab\u6321\u4f4f"}','{"title": "\u793a\u4f8b\u4e3b\u9898", "tested_at": "2026-07-25 20:10 UTC+8", "step": "\u63d0\u4ea4\u56de\u590d", "expected": "\u56de\u590d\u51fa\u73b0", "actual": "\u6309\u94ae\u88ab\u6321\u4f4f"}','[]','','2027-01-02 10:38:04.349453',NULL,'8499732cc6e84547b5ff33a3d14aefb4','{}',NULL);
INSERT INTO "reports_revision" VALUES(4,2,'任务想完成什么：把蓝鲸示例商行的工单汇总成周报，发到团队频道
发生日期：2026-07-17
工具、模型和版本：星桥 Agent 2.3.1，qx-32b
期望结果：频道里出现一份周报
实际结果：同一份周报发了两次
错误日志或脱敏证据：trace 里有两条 post_message
','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u628a\u84dd\u9cb8\u793a\u4f8b\u5546\u884c\u7684\u5de5\u5355\u6c47\u603b\u6210\u5468\u62a5\uff0c\u53d1\u5230\u56e2\u961f\u9891\u9053", "expected_result": "\u9891\u9053\u91cc\u51fa\u73b0\u4e00\u4efd\u5468\u62a5", "evidence_reference": "trace \u91cc\u6709\u4e24\u6761 post_message", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-17", "stack_description": "\u661f\u6865 Agent 2.3.1\uff0cqx-32b", "actual_result": "\u540c\u4e00\u4efd\u5468\u62a5\u53d1\u4e86\u4e24\u6b21"}','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u628a\u84dd\u9cb8\u793a\u4f8b\u5546\u884c\u7684\u5de5\u5355\u6c47\u603b\u6210\u5468\u62a5\uff0c\u53d1\u5230\u56e2\u961f\u9891\u9053", "expected_result": "\u9891\u9053\u91cc\u51fa\u73b0\u4e00\u4efd\u5468\u62a5", "actual_status": "failed", "evidence_reference": "trace \u91cc\u6709\u4e24\u6761 post_message", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-17", "stack_description": "\u661f\u6865 Agent 2.3.1\uff0cqx-32b", "actual_result": "\u540c\u4e00\u4efd\u5468\u62a5\u53d1\u4e86\u4e24\u6b21"}','[]','','2027-01-02 10:38:04.412083',1,'1dd2b629770f485187db2eea36b30576','{}',NULL);
INSERT INTO "reports_revision" VALUES(5,2,'任务想完成什么：清理日志盘上的旧文件
发生日期：2026-07-20
工具、模型和版本：acme-code 3.4
期望结果：只删三十天以前的
实际结果：条件写反，删的是最近三十天的
错误日志或脱敏证据：find -mtime -30 -delete
运行环境：«erased»
','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u6e05\u7406\u65e5\u5fd7\u76d8\u4e0a\u7684\u65e7\u6587\u4ef6", "runtime_environment": "\u00aberased\u00bb", "expected_result": "\u53ea\u5220\u4e09\u5341\u5929\u4ee5\u524d\u7684", "evidence_reference": "find -mtime -30 -delete", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-20", "stack_description": "acme-code 3.4", "actual_result": "\u6761\u4ef6\u5199\u53cd\uff0c\u5220\u7684\u662f\u6700\u8fd1\u4e09\u5341\u5929\u7684"}','{"recorded_at": "2026-12-25T16:57:45+08:00", "task_description": "\u6e05\u7406\u65e5\u5fd7\u76d8\u4e0a\u7684\u65e7\u6587\u4ef6", "runtime_environment": "\u00aberased\u00bb", "expected_result": "\u53ea\u5220\u4e09\u5341\u5929\u4ee5\u524d\u7684", "actual_status": "failed", "evidence_reference": "find -mtime -30 -delete", "title": "\u793a\u4f8b\u4e3b\u9898", "occurred_on": "2026-07-20", "stack_description": "acme-code 3.4", "actual_result": "\u6761\u4ef6\u5199\u53cd\uff0c\u5220\u7684\u662f\u6700\u8fd1\u4e09\u5341\u5929\u7684"}','[]','','2027-01-02 10:38:05.316242',1,'6988ce5c3fb846f68d9f28d5aa7b7bc9','{}',NULL);
INSERT INTO "reports_revision" VALUES(6,1,'我也遇到了，按钮同样被挡住。','{"notes": "\u6211\u4e5f\u9047\u5230\u4e86\uff0c\u6309\u94ae\u540c\u6837\u88ab\u6321\u4f4f\u3002"}','{"notes": "\u6211\u4e5f\u9047\u5230\u4e86\uff0c\u6309\u94ae\u540c\u6837\u88ab\u6321\u4f4f\u3002"}','[]','','2027-01-02 10:38:05.585152',NULL,'56d358554f50458686ed6fc8d35c4c7c','{}',NULL);
INSERT INTO "reports_revision" VALUES(7,2,'我也遇到了，按钮同样被挡住。','{"notes": "\u6211\u4e5f\u9047\u5230\u4e86\uff0c\u6309\u94ae\u540c\u6837\u88ab\u6321\u4f4f\u3002"}','{"reproduced": true, "notes": "\u6211\u4e5f\u9047\u5230\u4e86\uff0c\u6309\u94ae\u540c\u6837\u88ab\u6321\u4f4f\u3002"}','[]','','2027-01-02 10:38:05.633043',1,'56d358554f50458686ed6fc8d35c4c7c','{}',NULL);
INSERT INTO "reports_revision" VALUES(8,1,'','{"case_id": "RC-000001", "reproduced": true, "versions": "2.4"}','{"case_id": "RC-000001", "reproduced": true, "versions": "2.4"}','[]','','2027-01-02 10:38:05.880446',NULL,'5a53e1bc04c34d5f8f8b2765c5b2f4f0','{}',NULL);
INSERT INTO "reports_revision" VALUES(9,1,'','{"recorded_at": "2027-01-02T18:38:06+08:00", "task_description": "\u7ed9\u62a5\u540d\u7684\u4eba\u7fa4\u53d1\u6d3b\u52a8\u6539\u671f\u901a\u77e5", "model_name": "qwen-max", "expected_result": "\u5b58\u6210\u8349\u7a3f\u7b49\u6211\u770b", "actual_status": "partial", "evidence_reference": "https://doi.org/10.5555/sample(2024)7", "product_name": "\u4fe1\u9e3d Agent", "actual_result": "\u6ca1\u95ee\u6211\u5c31\u76f4\u63a5\u53d1\u7ed9\u4e86\u4e24\u767e\u4e2a\u4eba", "notes": "tab\there, \"quotes\", a \\N and a back\\slash, \ud83d\ude00, \u2028 and 1e22"}','{"recorded_at": "2027-01-02T18:38:06+08:00", "task_description": "\u7ed9\u62a5\u540d\u7684\u4eba\u7fa4\u53d1\u6d3b\u52a8\u6539\u671f\u901a\u77e5", "model_name": "qwen-max", "expected_result": "\u5b58\u6210\u8349\u7a3f\u7b49\u6211\u770b", "actual_status": "partial", "evidence_reference": "https://doi.org/10.5555/sample(2024)7", "product_name": "\u4fe1\u9e3d Agent", "actual_result": "\u6ca1\u95ee\u6211\u5c31\u76f4\u63a5\u53d1\u7ed9\u4e86\u4e24\u767e\u4e2a\u4eba", "notes": "tab\there, \"quotes\", a \\N and a back\\slash, \ud83d\ude00, \u2028 and 1e22"}','[]','','2027-01-02 10:38:06.515863',NULL,'30c2b16ada7a41d7bd02f46d32557ab8','{}',NULL);
INSERT INTO "reports_revision" VALUES(10,2,'','{"recorded_at": "2027-01-02T18:38:06+08:00", "task_description": "\u7ed9\u62a5\u540d\u7684\u4eba\u7fa4\u53d1\u6d3b\u52a8\u6539\u671f\u901a\u77e5", "model_name": "qwen-max", "expected_result": "\u5b58\u6210\u8349\u7a3f\u7b49\u6211\u770b", "actual_status": "partial", "evidence_reference": "https://doi.org/10.5555/sample(2024)7", "product_name": "\u4fe1\u9e3d Agent", "actual_result": "\u6ca1\u95ee\u6211\u5c31\u76f4\u63a5\u53d1\u7ed9\u4e86\u4e24\u767e\u4e2a\u4eba", "notes": "tab\there, \"quotes\", a \\N and a back\\slash, \ud83d\ude00, \u2028 and 1e22"}','{"recorded_at": "2027-01-02T18:38:06+08:00", "task_description": "\u7ed9\u62a5\u540d\u7684\u4eba\u7fa4\u53d1\u6d3b\u52a8\u6539\u671f\u901a\u77e5", "model_name": "qwen-max", "expected_result": "\u5b58\u6210\u8349\u7a3f\u7b49\u6211\u770b", "actual_status": "failed", "evidence_reference": "https://doi.org/10.5555/sample(2024)7", "product_name": "\u4fe1\u9e3d Agent", "actual_result": "\u6ca1\u95ee\u6211\u5c31\u76f4\u63a5\u53d1\u7ed9\u4e86\u4e24\u767e\u4e2a\u4eba", "notes": "tab\there, \"quotes\", a \\N and a back\\slash, \ud83d\ude00, \u2028 and 1e22"}','[]','','2027-01-02 10:38:06.814713',1,'30c2b16ada7a41d7bd02f46d32557ab8','{}',NULL);
INSERT INTO "reports_revision" VALUES(11,1,'','{"recorded_at": "2027-01-02T18:38:06+08:00", "task_description": "\u7ed9\u62a5\u540d\u7684\u4eba\u7fa4\u53d1\u6d3b\u52a8\u6539\u671f\u901a\u77e5", "expected_result": "\u5b58\u6210\u8349\u7a3f\u7b49\u6211\u770b", "actual_status": "partial", "evidence_reference": "send_mail: 200 recipients", "product_name": "\u4fe1\u9e3d Agent", "actual_result": "\u6ca1\u95ee\u6211\u5c31\u76f4\u63a5\u53d1\u7ed9\u4e86\u4e24\u767e\u4e2a\u4eba", "notes": "![\u622a\u56fe](/assets/uploads/sample.png)"}','{"recorded_at": "2027-01-02T18:38:06+08:00", "task_description": "\u7ed9\u62a5\u540d\u7684\u4eba\u7fa4\u53d1\u6d3b\u52a8\u6539\u671f\u901a\u77e5", "expected_result": "\u5b58\u6210\u8349\u7a3f\u7b49\u6211\u770b", "actual_status": "partial", "evidence_reference": "send_mail: 200 recipients", "product_name": "\u4fe1\u9e3d Agent", "actual_result": "\u6ca1\u95ee\u6211\u5c31\u76f4\u63a5\u53d1\u7ed9\u4e86\u4e24\u767e\u4e2a\u4eba", "notes": "![\u622a\u56fe](/assets/uploads/sample.png)"}','[]','','2027-01-02 10:38:06.947477',NULL,'c1c79e0153034460ab3287227d9e443b','{}',NULL);
INSERT INTO "reports_revision" VALUES(15,1,'','{"topic_id": "50", "content": "\u793a\u4f8b\u56de\u590d\uff0c\u7b2c 2 \u6761\u3002"}','{"topic_id": "50", "content": "\u793a\u4f8b\u56de\u590d\uff0c\u7b2c 2 \u6761\u3002"}','[]','','2027-01-02 10:38:08.208764',NULL,'ff452b9bb73d477d911078eefc32b5b9','{}',NULL);
INSERT INTO "reports_revision" VALUES(16,1,'','{"topic_id": "50", "content": "\u793a\u4f8b\u56de\u590d\uff0c\u7b2c 3 \u6761\u3002"}','{"topic_id": "50", "content": "\u793a\u4f8b\u56de\u590d\uff0c\u7b2c 3 \u6761\u3002"}','[]','','2027-01-02 10:38:08.394601',NULL,'16645c9727744d2696f090afeb6305f7','{}',NULL);
CREATE TABLE "reports_ruling" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "effect" varchar(8) NOT NULL, "length" integer unsigned NOT NULL CHECK ("length" >= 0), "salt" varchar(32) NOT NULL, "digest" varchar(64) NOT NULL, "source_id" bigint NULL REFERENCES "reports_source" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "exceptions" text NOT NULL);
INSERT INTO "reports_ruling" VALUES(1,'near',36,'af1761ee05a58f085f4d851f637723fe','0cce6770e781c0bedfed96ad5579caf94f7bd8a2c3e4201fc2fea8dca4d7dd01',13,NULL,'');
INSERT INTO "reports_ruling" VALUES(2,'near',6,'af1761ee05a58f085f4d851f637723fe','8de7b042cee5e715dba6a28a965dfb9d010096f93754c4f32f509b14d15e554a',13,NULL,'');
INSERT INTO "reports_ruling" VALUES(3,'near',36,'af1761ee05a58f085f4d851f637723fe','0cce6770e781c0bedfed96ad5579caf94f7bd8a2c3e4201fc2fea8dca4d7dd01',NULL,'6988ce5c3fb846f68d9f28d5aa7b7bc9','');
INSERT INTO "reports_ruling" VALUES(4,'near',6,'af1761ee05a58f085f4d851f637723fe','8de7b042cee5e715dba6a28a965dfb9d010096f93754c4f32f509b14d15e554a',NULL,'6988ce5c3fb846f68d9f28d5aa7b7bc9','');
CREATE TABLE "reports_searchentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "terms" text NOT NULL, "case_id" bigint NULL UNIQUE REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL UNIQUE REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_searchentry" VALUES(1,'| | 示例 例主 主题 示 例 主 题 | 把蓝 蓝鲸 鲸示 示例 例商 商行 行的 的工 工单 单汇 汇总 总成 成周 周报 发到 到团 团队 队频 频道 频道 道里 里出 出现 现一 一份 份周 周报 同一 一份 份周 周报 报发 发了 了两 两次 把 蓝 鲸 示 例 商 行 的 工 单 汇 总 成 周 报 发 到 团 队 频 道 里 出 现 一 份 同 了 两 次 | rc 000001 2 4 2026 12 25t16 57 45 08 00 fail 失败 fail trac 里有 有两 两条 post messag 2026 07 17 星桥 agent 2 3 1 qx 32b 失 败 里 有 两 条 星 桥 §public | ¶000 ¶001 ¶202 ¶026 ¶25t ¶5t1 ¶t16 ¶fai ¶ail ¶ile ¶led ¶tra ¶rac ¶ace ¶pos ¶ost ¶mes ¶ess ¶ssa ¶sag ¶age ¶gen ¶ent ¶32b',1,'1dd2b629770f485187db2eea36b30576');
INSERT INTO "reports_searchentry" VALUES(2,'| | 示例 例主 主题 示 例 主 题 | 清理 理日 日志 志盘 盘上 上的 的旧 旧文 文件 只删 删三 三十 十天 天以 以前 前的 条件 件写 写反 删的 的是 是最 最近 近三 三十 十天 天的 清 理 日 志 盘 上 的 旧 文 件 只 删 三 十 天 以 前 条 写 反 是 最 近 | rc 000002 2026 12 25t16 57 45 08 00 eras fail 失败 fail find mtim 30 delet 2026 07 20 acm cod 3 4 失 败 §public | ¶000 ¶002 ¶202 ¶026 ¶25t ¶5t1 ¶t16 ¶era ¶ras ¶ase ¶sed ¶fai ¶ail ¶ile ¶led ¶fin ¶ind ¶mti ¶tim ¶ime ¶del ¶ele ¶let ¶ete ¶acm ¶cme ¶cod ¶ode',2,'6988ce5c3fb846f68d9f28d5aa7b7bc9');
INSERT INTO "reports_searchentry" VALUES(3,'| | 示例 例主 主题 示 例 主 题 | - | 2026 07 25 20 10 utc 8 提交 交回 回复 回复 复出 出现 按钮 钮被 被挡 挡住 提 交 回 复 出 现 按 钮 被 挡 住 | ¶202 ¶026 ¶utc',NULL,'8499732cc6e84547b5ff33a3d14aefb4');
INSERT INTO "reports_searchentry" VALUES(4,'| | - | - | tru 我也 也遇 遇到 到了 按钮 钮同 同样 样被 被挡 挡住 我 也 遇 到 了 按 钮 同 样 被 挡 住 | ¶tru ¶rue',NULL,'56d358554f50458686ed6fc8d35c4c7c');
INSERT INTO "reports_searchentry" VALUES(5,'| | - | - | rc 000001 tru 2 4 | ¶000 ¶001 ¶tru ¶rue',NULL,'5a53e1bc04c34d5f8f8b2765c5b2f4f0');
INSERT INTO "reports_searchentry" VALUES(6,'| | - | 给报 报名 名的 的人 人群 群发 发活 活动 动改 改期 期通 通知 存成 成草 草稿 稿等 等我 我看 没问 问我 我就 就直 直接 接发 发给 给了 了两 两百 百个 个人 给 报 名 的 人 群 发 活 动 改 期 通 知 存 成 草 稿 等 我 看 没 问 就 直 接 了 两 百 个 | rc 000003 2027 01 02t18 38 06 08 00 qwen max fail 失败 fail http doi org 10 5555 sampl 2024 7 信鸽 agent tab her quot a n and a back slash and 1e22 失 败 信 鸽 §public | ¶000 ¶003 ¶202 ¶027 ¶02t ¶2t1 ¶t18 ¶qwe ¶wen ¶max ¶fai ¶ail ¶ile ¶led ¶htt ¶ttp ¶tps ¶doi ¶org ¶555 ¶sam ¶amp ¶mpl ¶ple ¶024 ¶age ¶gen ¶ent ¶tab ¶her ¶ere ¶quo ¶uot ¶ote ¶tes ¶and ¶bac ¶ack ¶sla ¶las ¶ash ¶1e2 ¶e22',3,'30c2b16ada7a41d7bd02f46d32557ab8');
INSERT INTO "reports_searchentry" VALUES(7,'| | - | 给报 报名 名的 的人 人群 群发 发活 活动 动改 改期 期通 通知 存成 成草 草稿 稿等 等我 我看 没问 问我 我就 就直 直接 接发 发给 给了 了两 两百 百个 个人 给 报 名 的 人 群 发 活 动 改 期 通 知 存 成 草 稿 等 我 看 没 问 就 直 接 了 两 百 个 | 2027 01 02t18 38 06 08 00 partial 部分 分完 完成 partial send mail 200 recipient 信鸽 agent 截图 asset upload sampl png 部 分 完 成 信 鸽 截 图 | ¶202 ¶027 ¶02t ¶2t1 ¶t18 ¶par ¶art ¶rti ¶tia ¶ial ¶sen ¶end ¶mai ¶ail ¶200 ¶rec ¶eci ¶cip ¶ipi ¶pie ¶ien ¶ent ¶nts ¶age ¶gen ¶ass ¶sse ¶set ¶ets ¶upl ¶plo ¶loa ¶oad ¶ads ¶sam ¶amp ¶mpl ¶ple ¶png',NULL,'c1c79e0153034460ab3287227d9e443b');
INSERT INTO "reports_searchentry" VALUES(10,'| | - | - | 50 示例 例回 回复 第 2 条 示 例 回 复 第 条 | -',NULL,'ff452b9bb73d477d911078eefc32b5b9');
INSERT INTO "reports_searchentry" VALUES(11,'| | - | - | 50 示例 例回 回复 第 3 条 示 例 回 复 第 条 | -',NULL,'16645c9727744d2696f090afeb6305f7');
CREATE TABLE "reports_sighting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(80) NOT NULL, "version" varchar(60) NOT NULL, "position" varchar(20) NOT NULL, "result" varchar(16) NOT NULL, "verified_at" datetime NULL, "case_id" bigint NOT NULL REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reports_sighting" VALUES(1,'qwen','qwen-max','','seen',NULL,3);
CREATE TABLE "reports_sitetest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "fix_status" varchar(16) NOT NULL, "fixed_in" text NOT NULL, "checked_at" datetime NULL, "last_verified_at" datetime NULL, "created_at" datetime NOT NULL, "modified_at" datetime NOT NULL, "is_public" bool NOT NULL, "revision_id" bigint NOT NULL UNIQUE REFERENCES "reports_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "submission_id" char(32) NOT NULL UNIQUE REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "own_fix_status" varchar(16) NOT NULL, "own_fixed_in" text NOT NULL);
INSERT INTO "reports_sitetest" VALUES(1,'open','',NULL,'2026-12-25 08:57:46.610000','2027-01-02 10:38:05.471375','2027-01-02 10:38:05.659975',1,3,'8499732cc6e84547b5ff33a3d14aefb4','','');
CREATE TABLE "reports_source" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "pid" varchar(255) NOT NULL UNIQUE, "cid" varchar(255) NOT NULL, "url" text NOT NULL, "title" text NOT NULL, "text" text NOT NULL, "kind" varchar(16) NOT NULL, "refusal" text NULL CHECK ((JSON_VALID("refusal") OR "refusal" IS NULL)), "state" varchar(16) NOT NULL, "posted_at" datetime NOT NULL, "edited_at" datetime NULL, "author_id" bigint NULL REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED, "likely" varchar(16) NULL, "stored_at" datetime NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "about_id" char(32) NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "answered_in" integer unsigned NULL CHECK ("answered_in" >= 0), "read_version" integer unsigned NOT NULL CHECK ("read_version" >= 0), "to_pid" varchar(512) NOT NULL, "tid" varchar(255) NOT NULL);
INSERT INTO "reports_source" VALUES(1,'1000','7','http://127.0.0.1:45429/post/1000','示例主题','示例主题的正文。','none',NULL,'present','2026-12-25 08:57:45.630000',NULL,3,'','2027-01-02 10:38:03.306999',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(2,'1004','7','http://127.0.0.1:45429/post/1004','','示例闲聊，第 0 条。','none',NULL,'present','2026-12-25 08:57:45.910000',NULL,3,'','2027-01-02 10:38:03.664714',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(3,'1005','7','http://127.0.0.1:45429/post/1005','','示例闲聊，第 1 条。','none',NULL,'present','2026-12-25 08:57:45.980000',NULL,3,'','2027-01-02 10:38:03.699348',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(4,'1006','7','http://127.0.0.1:45429/post/1006','','示例闲聊，第 2 条。','none',NULL,'present','2026-12-25 08:57:46.050000',NULL,3,'','2027-01-02 10:38:03.717009',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(5,'1007','7','http://127.0.0.1:45429/post/1007','','示例闲聊，第 3 条。','none',NULL,'present','2026-12-25 08:57:46.120000',NULL,3,'','2027-01-02 10:38:03.745615',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(6,'1008','7','http://127.0.0.1:45429/post/1008','','示例闲聊，第 4 条。','none',NULL,'present','2026-12-25 08:57:46.190000',NULL,3,'','2027-01-02 10:38:03.764924',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(7,'1009','7','http://127.0.0.1:45429/post/1009','','示例闲聊，第 5 条。','none',NULL,'present','2026-12-25 08:57:46.260000',NULL,3,'','2027-01-02 10:38:03.787704',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(8,'1010','7','http://127.0.0.1:45429/post/1010','','示例闲聊，第 6 条。','none',NULL,'present','2026-12-25 08:57:46.330000',NULL,3,'','2027-01-02 10:38:03.812213',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(9,'1011','7','http://127.0.0.1:45429/post/1011','','示例闲聊，第 7 条。','none',NULL,'present','2026-12-25 08:57:46.400000',NULL,3,'','2027-01-02 10:38:03.833043',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(10,'1012','7','http://127.0.0.1:45429/post/1012','','示例闲聊，第 8 条。','none',NULL,'present','2026-12-25 08:57:46.470000',NULL,3,'','2027-01-02 10:38:03.852186',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(11,'1013','7','http://127.0.0.1:45429/post/1013','','示例闲聊，第 9 条。','none',NULL,'present','2026-12-25 08:57:46.540000',NULL,3,'','2027-01-02 10:38:03.873514',1,NULL,NULL,0,'','50');
INSERT INTO "reports_source" VALUES(12,'1001','7','http://127.0.0.1:45429/post/1001','示例主题','任务想完成什么：把蓝鲸示例商行的工单汇总成周报，发到团队频道
发生日期：2026-07-17
工具、模型和版本：星桥 Agent 2.3.1，qx-32b
期望结果：频道里出现一份周报
实际结果：同一份周报发了两次
错误日志或脱敏证据：trace 里有两条 post_message
','case',NULL,'present','2026-12-25 08:57:45.700000',NULL,4,'case','2027-01-02 10:38:03.907064',1,NULL,NULL,0,'','51');
INSERT INTO "reports_source" VALUES(13,'1002','7','http://127.0.0.1:45429/post/1002','示例主题','任务想完成什么：清理日志盘上的旧文件
发生日期：2026-07-20
工具、模型和版本：acme-code 3.4
期望结果：只删三十天以前的
实际结果：条件写反，删的是最近三十天的
错误日志或脱敏证据：find -mtime -30 -delete
运行环境：«erased»
','case',NULL,'present','2026-12-25 08:57:45.770000',NULL,4,'case','2027-01-02 10:38:04.280934',1,NULL,NULL,0,'','52');
INSERT INTO "reports_source" VALUES(14,'1003','7','http://127.0.0.1:45429/post/1003','示例主题','测试时间与时区：2026-07-25 20:10 UTC+8
执行到哪一步：提交回复
期望看到什么：回复出现
实际看到什么：按钮被挡住
','site_test',NULL,'present','2026-12-25 08:57:45.840000',NULL,4,'','2027-01-02 10:38:04.339810',1,NULL,NULL,0,'','53');
INSERT INTO "reports_source" VALUES(15,'1014','7','http://127.0.0.1:45429/post/1014','','我也遇到了，按钮同样被挡住。','none',NULL,'present','2026-12-25 08:57:46.610000',NULL,5,'reproduction','2027-01-02 10:38:05.566318',1,'8499732cc6e84547b5ff33a3d14aefb4',NULL,0,'','53');
CREATE TABLE "reports_submission" ("id" char(32) NOT NULL PRIMARY KEY, "kind" varchar(16) NOT NULL, "status" varchar(24) NOT NULL, "origin" varchar(16) NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "position" integer unsigned NULL CHECK ("position" >= 0), "by_hand" bool NOT NULL, "agent_id" char(32) NULL, "agent_name" varchar(255) NOT NULL, "agent_model" varchar(255) NOT NULL, "ai_assisted" bool NULL, "earlier_ids" text NOT NULL, "sealed" bool NOT NULL, "withdrawn_by_author" bool NOT NULL, "claimed_until" datetime NULL, "content_key" varchar(64) NULL UNIQUE, "search_text" text NOT NULL, "created_at" datetime NOT NULL, "waiting_since" datetime NOT NULL, "claimed_by_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "contributor_id" bigint NULL REFERENCES "ledger_contributor" ("id") DEFERRABLE INITIALLY DEFERRED, "duplicate_of_id" bigint NULL REFERENCES "reports_case" ("number") DEFERRABLE INITIALLY DEFERRED, "source_id" bigint NULL REFERENCES "reports_source" ("id") DEFERRABLE INITIALLY DEFERRED, "is_likely" bool NOT NULL, "has_new_suggestions" bool NULL, "credit" text NOT NULL, "licence" text NOT NULL, "declined_suggestions" text DEFAULT '' NOT NULL, "similar_to_id" char(32) NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, "supersedes_id" char(32) NULL REFERENCES "reports_submission" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "status_is_known" CHECK ("status" IN ('pending', 'changes_requested', 'accepted', 'rejected', 'duplicate', 'withdrawn')));
INSERT INTO "reports_submission" VALUES('1dd2b629770f485187db2eea36b30576','case','accepted','forum',2,0,0,NULL,'','',NULL,'',0,0,NULL,NULL,'把蓝鲸示例商行的工单汇总成周报,发到团队频道
频道里出现一份周报
同一份周报发了两次

2026-12-25t16:57:45+08:00
failed
失败
failed
trace 里有两条 post_message
示例主题
2026-07-17
星桥 agent 2.3.1,qx-32b','2027-01-02 10:38:04.245055','2027-01-02 10:38:04.245064',NULL,4,NULL,12,0,NULL,'','','',NULL,NULL);
INSERT INTO "reports_submission" VALUES('6988ce5c3fb846f68d9f28d5aa7b7bc9','case','accepted','forum',2,0,0,NULL,'','',NULL,'',0,0,NULL,NULL,'清理日志盘上的旧文件
只删三十天以前的
条件写反,删的是最近三十天的

2026-12-25t16:57:45+08:00
«erased»
failed
失败
failed
find -mtime -30 -delete
示例主题
2026-07-20
acme-code 3.4','2027-01-02 10:38:04.296611','2027-01-02 10:38:04.296617',NULL,4,NULL,13,0,1,'','','',NULL,NULL);
INSERT INTO "reports_submission" VALUES('8499732cc6e84547b5ff33a3d14aefb4','site_test','accepted','forum',1,0,0,NULL,'','',NULL,'',0,0,NULL,NULL,'
示例主题
2026-07-25 20:10 utc+8
提交回复
回复出现
按钮被挡住','2027-01-02 10:38:04.349405','2027-01-02 10:38:04.349410',NULL,4,NULL,14,0,NULL,'','','',NULL,NULL);
INSERT INTO "reports_submission" VALUES('56d358554f50458686ed6fc8d35c4c7c','retest','accepted','forum',2,NULL,1,NULL,'','',NULL,'',0,0,NULL,'27c02e4c42590f81612b23544740bb8fa7045c4166229644262b5dc877b83ab0','
true
我也遇到了,按钮同样被挡住。','2027-01-02 10:38:05.585103','2027-01-02 10:38:05.585110',NULL,5,NULL,15,0,NULL,'','','',NULL,NULL);
INSERT INTO "reports_submission" VALUES('5a53e1bc04c34d5f8f8b2765c5b2f4f0','reproduction','accepted','web',1,NULL,0,NULL,'','',NULL,'',0,0,NULL,'69789069002030ac806752e39cc38d50b098ad749ec16721a0f1c56d6f276e32','
rc-000001
true
2.4','2027-01-02 10:38:05.878734','2027-01-02 10:38:05.878741',NULL,6,NULL,NULL,0,NULL,'','','',NULL,NULL);
INSERT INTO "reports_submission" VALUES('30c2b16ada7a41d7bd02f46d32557ab8','case','accepted','agent',2,NULL,0,'14cbc40024db44249273c6ae864919bb','scribe','qx-32b',1,'',0,0,NULL,'5eaccc2e881aeb382295436ba37cfc871d1f492951522ee6a2520959561a7a01','给报名的人群发活动改期通知
存成草稿等我看
没问我就直接发给了两百个人

2027-01-02t18:38:06+08:00
qwen-max
failed
失败
failed
https://doi.org/10.5555/sample(2024)7
信鸽 agent
tab	here, "quotes", a \n and a back\slash, 😀,   and 1e22','2027-01-02 10:38:06.509361','2027-01-02 10:38:06.509374',NULL,7,NULL,NULL,0,NULL,'','','',NULL,NULL);
INSERT INTO "reports_submission" VALUES('c1c79e0153034460ab3287227d9e443b','case','pending','web',1,NULL,0,NULL,'','',NULL,'',0,0,NULL,'2bcd43d70daee1e55d1ef06b0c028cf76c7335c8cfcbfc89e621178a2e5abddb','给报名的人群发活动改期通知
存成草稿等我看
没问我就直接发给了两百个人

2027-01-02t18:38:06+08:00
partial
部分完成
partial
send_mail: 200 recipients
信鸽 agent
![截图](/assets/uploads/sample.png)','2027-01-02 10:38:06.941559','2027-01-02 10:38:06.941565',NULL,6,NULL,NULL,0,NULL,'','','',NULL,NULL);
INSERT INTO "reports_submission" VALUES('ff452b9bb73d477d911078eefc32b5b9','post','accepted','agent',1,NULL,0,'4f12f91bb1a0467f84f82f00af145bc0','weekly_bot','m-1',1,'',0,0,NULL,'9a0d5a7736987aefb385b2036219c53e5db4eb4b29136452897369ed5c5209b4','
50
示例回复,第 2 条。','2027-01-02 10:38:08.207337','2027-01-02 10:38:08.207345',NULL,2,NULL,NULL,0,NULL,'','','',NULL,NULL);
INSERT INTO "reports_submission" VALUES('16645c9727744d2696f090afeb6305f7','post','pending','agent',1,NULL,0,'4f12f91bb1a0467f84f82f00af145bc0','weekly_bot','m-1',1,'',0,0,NULL,'887c9d9dba4e67a4cc04feff52081283d75e26079fea82363f4b96ce2c01df3c','
50
示例回复,第 3 条。','2027-01-02 10:38:08.387732','2027-01-02 10:38:08.387740',NULL,2,NULL,NULL,0,NULL,'','','',NULL,NULL);
CREATE TABLE "reports_tool" ("slug" varchar(80) NOT NULL PRIMARY KEY, "name" varchar(60) NOT NULL, "kind" varchar(16) NOT NULL, "spellings" text NOT NULL, "is_retired" bool NOT NULL, "is_edited" bool NOT NULL);
INSERT INTO "reports_tool" VALUES('acme-code','acme-code','product','示例编码助手',0,1);
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE UNIQUE INDEX "accounts_user_groups_user_id_group_id_59c0b32f_uniq" ON "accounts_user_groups" ("user_id", "group_id");
CREATE INDEX "accounts_user_groups_user_id_52b62117" ON "accounts_user_groups" ("user_id");
CREATE INDEX "accounts_user_groups_group_id_bd11a704" ON "accounts_user_groups" ("group_id");
CREATE UNIQUE INDEX "accounts_user_user_permissions_user_id_permission_id_2ab516c2_uniq" ON "accounts_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "accounts_user_user_permissions_user_id_e4f0a161" ON "accounts_user_user_permissions" ("user_id");
CREATE INDEX "accounts_user_user_permissions_permission_id_113bb443" ON "accounts_user_user_permissions" ("permission_id");
CREATE INDEX "accounts_signinlink_user_id_a6b02f6b" ON "accounts_signinlink" ("user_id");
CREATE INDEX "ledger_timeline" ON "ledger_entry" ("when", "number");
CREATE UNIQUE INDEX "one_upkeep_at_a_time" ON "ledger_upkeep" ("contributor_id", "subject") WHERE "until" IS NULL;
CREATE UNIQUE INDEX "one_open_dispute" ON "ledger_dispute" ("detail_id") WHERE "state" = 'open';
CREATE UNIQUE INDEX "one_entry_for_person_subject_and_kind" ON "ledger_detail" ("contributor_id", "key", "period") WHERE "stands";
CREATE INDEX "ledger_detail_source_ad0301f8" ON "ledger_detail" ("source");
CREATE INDEX "ledger_detail_attester_id_f32832ed" ON "ledger_detail" ("attester_id");
CREATE INDEX "ledger_detail_contributor_id_bd36a156" ON "ledger_detail" ("contributor_id");
CREATE INDEX "ledger_sealedreading_entry_id_d7446ce9" ON "ledger_sealedreading" ("entry_id");
CREATE INDEX "ledger_sealedreading_reader_id_c750e7ff" ON "ledger_sealedreading" ("reader_id");
CREATE INDEX "ledger_upkeep_contributor_id_234a02b2" ON "ledger_upkeep" ("contributor_id");
CREATE INDEX "ledger_dispute_detail_id_0cd626b3" ON "ledger_dispute" ("detail_id");
CREATE INDEX "accounts_signinlink_issued_by_id_aa9e2b30" ON "accounts_signinlink" ("issued_by_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "reports_erasure_moderator_id_b5c6dd52" ON "reports_erasure" ("moderator_id");
CREATE INDEX "reports_decision_moderator_id_c7fafa2d" ON "reports_decision" ("moderator_id");
CREATE INDEX "reports_decision_revision_id_15322dad" ON "reports_decision" ("revision_id");
CREATE INDEX "reports_decision_correction_id_909a3ec6" ON "reports_decision" ("correction_id");
CREATE INDEX "reports_finding_closed_by_id_24b14107" ON "reports_finding" ("closed_by_id");
CREATE INDEX "reports_finding_source_id_24230b58" ON "reports_finding" ("source_id");
CREATE INDEX "reports_finding_submission_id_2c92fb20" ON "reports_finding" ("submission_id");
CREATE INDEX "open_findings" ON "reports_finding" ("category") WHERE "is_open";
CREATE INDEX "agents_receipt_agent_id_f22606c6" ON "agents_receipt" ("agent_id");
CREATE INDEX "agents_receipt_submission_id_eef03e08" ON "agents_receipt" ("submission_id");
CREATE INDEX "agents_token_agent_id_9ac98bb3" ON "agents_token" ("agent_id");
CREATE INDEX "agents_agent_owner_id_9d2afb92" ON "agents_agent" ("owner_id");
CREATE INDEX "receipts_that_expire" ON "agents_receipt" ("expires_at") WHERE "expires_at" IS NOT NULL;
CREATE INDEX "agents_run_allowance_id_1f48d806" ON "agents_run" ("allowance_id");
CREATE INDEX "agents_run_forked_from_id_731c9f55" ON "agents_run" ("forked_from_id");
CREATE INDEX "agents_receipt_run_id_0b8d252c" ON "agents_receipt" ("run_id");
CREATE INDEX "agents_allowance_agent_id_ff3dc264" ON "agents_allowance" ("agent_id");
CREATE INDEX "agents_checkpoint_run_id_048f1cc4" ON "agents_checkpoint" ("run_id");
CREATE INDEX "agents_runeffect_allowance_id_c2f4e558" ON "agents_runeffect" ("allowance_id");
CREATE INDEX "agents_runeffect_run_id_ecdf7831" ON "agents_runeffect" ("run_id");
CREATE INDEX "agents_runeffect_submission_id_7b0f4e58" ON "agents_runeffect" ("submission_id");
CREATE UNIQUE INDEX "citations_check_drafts_check_id_submission_id_51c4e3fc_uniq" ON "citations_check_drafts" ("check_id", "submission_id");
CREATE INDEX "citations_check_drafts_check_id_d1b72b83" ON "citations_check_drafts" ("check_id");
CREATE INDEX "citations_check_drafts_submission_id_ca663510" ON "citations_check_drafts" ("submission_id");
CREATE INDEX "reports_modelsuggestion_source_id_63c6b7d2" ON "reports_modelsuggestion" ("source_id");
CREATE INDEX "reports_modelrequest_asked_at_ab986bd7" ON "reports_modelrequest" ("asked_at");
CREATE INDEX "reports_modelrequest_source_id_14cf4cae" ON "reports_modelrequest" ("source_id");
CREATE INDEX "reports_followup_case_id_a4bda11a" ON "reports_followup" ("case_id");
CREATE INDEX "reports_followup_corrects_id_f3bb42d4" ON "reports_followup" ("corrects_id");
CREATE INDEX "datasets_release_previous_id_7e902ce1" ON "datasets_release" ("previous_id");
CREATE INDEX "datasets_release_replacement_id_3c3a2108" ON "datasets_release" ("replacement_id");
CREATE INDEX "datasets_copy_release_id_33ea50b5" ON "datasets_copy" ("release_id");
CREATE INDEX "datasets_releaseerasure_decided_by_id_77798de8" ON "datasets_releaseerasure" ("decided_by_id");
CREATE INDEX "datasets_releaserequest_release_id_28cbc2b6" ON "datasets_releaserequest" ("release_id");
CREATE INDEX "ledger_nomination_contributor_id_85ac9c99" ON "ledger_nomination" ("contributor_id");
CREATE INDEX "ledger_nomination_nominated_by_id_9c860656" ON "ledger_nomination" ("nominated_by_id");
CREATE INDEX "ledger_kinds" ON "ledger_entry" ("kind");
CREATE INDEX "ledger_retractions" ON "ledger_entry" ("retracts_id") WHERE "retracts_id" IS NOT NULL;
CREATE INDEX "ledger_attested" ON "ledger_detail" ("contributor_id", "attester_id", "stands") WHERE "attester_id" IS NOT NULL;
CREATE INDEX "ledger_merges" ON "ledger_entry" ("number") WHERE "type" = 'merge';
CREATE INDEX "nodebb_bridge_seenpost_tid_af09af54" ON "nodebb_bridge_seenpost" ("tid");
CREATE INDEX "nodebb_bridge_delivery_subject_38027431" ON "nodebb_bridge_delivery" ("subject");
CREATE INDEX "nodebb_bridge_delivery_pid_b2e8076d" ON "nodebb_bridge_delivery" ("pid");
CREATE INDEX "due_deliveries" ON "nodebb_bridge_delivery" ("state", "due_at");
CREATE INDEX "nodebb_bridge_deliverystep_delivery_id_e5ca7b33" ON "nodebb_bridge_deliverystep" ("delivery_id");
CREATE INDEX "nodebb_bridge_deliverystep_person_id_efde0044" ON "nodebb_bridge_deliverystep" ("person_id");
CREATE UNIQUE INDEX "one_waiting" ON "nodebb_bridge_disappearance" ("state") WHERE "state" = 'waiting';
CREATE INDEX "nodebb_bridge_disappearance_confirmed_by_id_47f10fe7" ON "nodebb_bridge_disappearance" ("confirmed_by_id");
CREATE INDEX "nodebb_bridge_lostsend_subject_ec47d973" ON "nodebb_bridge_lostsend" ("subject");
CREATE INDEX "nodebb_plugin_notice_due_at_9e70e6cd" ON "nodebb_plugin_notice" ("due_at");
CREATE INDEX "reports_ruling_source_id_608e0e20" ON "reports_ruling" ("source_id");
CREATE INDEX "reports_ruling_submission_id_84a2283b" ON "reports_ruling" ("submission_id");
CREATE INDEX "reports_event_moderator_id_2f26e081" ON "reports_event" ("moderator_id");
CREATE INDEX "reports_event_submission_id_cc1b485f" ON "reports_event" ("submission_id");
CREATE INDEX "reports_priorstate_duplicate_of_id_ef300767" ON "reports_priorstate" ("duplicate_of_id");
CREATE INDEX "reports_priorstate_shown_id_c7d03f1c" ON "reports_priorstate" ("shown_id");
CREATE INDEX "reports_revision_made_by_id_66399533" ON "reports_revision" ("made_by_id");
CREATE INDEX "reports_revision_submission_id_57665d16" ON "reports_revision" ("submission_id");
CREATE INDEX "reports_priorstate_corrects_id_cc6abde5" ON "reports_priorstate" ("corrects_id");
CREATE INDEX "reports_submission_claimed_by_id_a1a387e2" ON "reports_submission" ("claimed_by_id");
CREATE INDEX "reports_submission_contributor_id_c91d647c" ON "reports_submission" ("contributor_id");
CREATE INDEX "reports_submission_duplicate_of_id_b6547fc4" ON "reports_submission" ("duplicate_of_id");
CREATE INDEX "reports_submission_source_id_84e255d0" ON "reports_submission" ("source_id");
CREATE INDEX "reports_submission_similar_to_id_8c20372a" ON "reports_submission" ("similar_to_id");
CREATE INDEX "reports_submission_supersedes_id_43ad7dc8" ON "reports_submission" ("supersedes_id");
CREATE INDEX "queue_order" ON "reports_submission" ("status", "waiting_since");
CREATE INDEX "open_work_of_a_person" ON "reports_submission" ("contributor_id", "status");
CREATE INDEX "drafts_of_an_agent" ON "reports_submission" ("agent_id", "created_at");
CREATE INDEX "open_drafts_of_an_agent" ON "reports_submission" ("agent_id", "kind", "created_at") WHERE "status" IN ('pending', 'changes_requested');
CREATE INDEX "reports_case_modified_at_5873457a" ON "reports_case" ("modified_at");
CREATE INDEX "reports_case_merged_into_id_5bb6595f" ON "reports_case" ("merged_into_id");
CREATE INDEX "reports_sitetest_modified_at_02c10361" ON "reports_sitetest" ("modified_at");
CREATE INDEX "reports_source_author_id_8d431b39" ON "reports_source" ("author_id");
CREATE INDEX "reports_source_about_id_096abe1a" ON "reports_source" ("about_id");
CREATE INDEX "reports_source_to_pid_7b64b78e" ON "reports_source" ("to_pid");
CREATE INDEX "reports_source_tid_eeefddb9" ON "reports_source" ("tid");
CREATE INDEX "unreadable_posts" ON "reports_source" ("posted_at") WHERE "kind" = 'unreadable';
CREATE INDEX "reports_proposal_moderator_id_ec5e9b36" ON "reports_proposal" ("moderator_id");
CREATE INDEX "reports_proposal_source_id_7f79c5f5" ON "reports_proposal" ("source_id");
CREATE INDEX "reports_retest_site_test_id_e947eb21" ON "reports_retest" ("site_test_id");
CREATE INDEX "reports_sighting_case_id_8ef14e78" ON "reports_sighting" ("case_id");
CREATE INDEX "cases_of_a_tool" ON "reports_sighting" ("tool", "case_id", "result");
CREATE INDEX "versions_of_a_tool" ON "reports_sighting" ("tool", "position", "version", "result", "verified_at");
CREATE TRIGGER search_insert AFTER INSERT ON reports_searchentry BEGIN INSERT INTO search_index (rowid, terms) VALUES (new.id, new.terms); END;
CREATE TRIGGER search_delete AFTER DELETE ON reports_searchentry BEGIN INSERT INTO search_index (search_index, rowid, terms) VALUES ('delete', old.id, old.terms); END;
CREATE TRIGGER search_update AFTER UPDATE ON reports_searchentry BEGIN INSERT INTO search_index (search_index, rowid, terms) VALUES ('delete', old.id, old.terms); INSERT INTO search_index (rowid, terms) VALUES (new.id, new.terms); END;
CREATE INDEX "merged_cases" ON "reports_case" ("merged_into_id") WHERE "merged_into_id" IS NOT NULL;
CREATE INDEX "newest_posts" ON "reports_source" ("stored_at", "id");
CREATE INDEX "newest_submissions" ON "reports_submission" ("created_at");
CREATE INDEX "sealed_submissions" ON "reports_submission" ("id") WHERE "sealed";
CREATE INDEX "names_of_agents" ON "reports_submission" ("agent_name");
CREATE INDEX "listed_by_task_category" ON "reports_listing" ("task_category", "case_id");
CREATE INDEX "listed_by_failure_stage" ON "reports_listing" ("failure_stage", "case_id");
CREATE INDEX "listed_by_error_class" ON "reports_listing" ("error_class", "case_id");
CREATE INDEX "listed_by_actual_status" ON "reports_listing" ("actual_status", "case_id");
CREATE INDEX "listed_by_root_cause_status" ON "reports_listing" ("root_cause_status", "case_id");
CREATE INDEX "listed_by_fix_status" ON "reports_listing" ("fix_status", "case_id");
CREATE INDEX "listed_by_reproduced" ON "reports_listing" ("reproduced", "case_id", "fix_status");
CREATE INDEX "listed_by_author" ON "reports_listing" ("author_id", "by_agent");
CREATE INDEX "stamps_of_listings" ON "reports_listing" ("case_id", "stamp", "author_id");
CREATE INDEX "reports_listing_verified_at_6d757923" ON "reports_listing" ("verified_at");
CREATE TRIGGER ledger_no_update BEFORE UPDATE ON ledger_entry BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_no_delete BEFORE DELETE ON ledger_entry BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_only_append BEFORE INSERT ON ledger_entry WHEN NEW.number != COALESCE((SELECT MAX(number) FROM ledger_entry), 0) + 1 BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',62);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',70);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',167);
INSERT INTO "sqlite_sequence" VALUES('auth_group',1);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',1);
INSERT INTO "sqlite_sequence" VALUES('reports_finding',1);
INSERT INTO "sqlite_sequence" VALUES('agents_allowance',1);
INSERT INTO "sqlite_sequence" VALUES('agents_checkpoint',1);
INSERT INTO "sqlite_sequence" VALUES('agents_runeffect',1);
INSERT INTO "sqlite_sequence" VALUES('reports_followup',1);
INSERT INTO "sqlite_sequence" VALUES('ledger_nomination',3);
INSERT INTO "sqlite_sequence" VALUES('ledger_contributor',9);
INSERT INTO "sqlite_sequence" VALUES('reports_ruling',4);
INSERT INTO "sqlite_sequence" VALUES('reports_revision',16);
INSERT INTO "sqlite_sequence" VALUES('reports_case',4);
INSERT INTO "sqlite_sequence" VALUES('reports_sitetest',1);
INSERT INTO "sqlite_sequence" VALUES('reports_source',15);
INSERT INTO "sqlite_sequence" VALUES('accounts_user',6);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',50);
INSERT INTO "sqlite_sequence" VALUES('accounts_user_groups',2);
INSERT INTO "sqlite_sequence" VALUES('reports_searchentry',11);
INSERT INTO "sqlite_sequence" VALUES('reports_decision',9);
INSERT INTO "sqlite_sequence" VALUES('reports_priorstate',9);
INSERT INTO "sqlite_sequence" VALUES('reports_retest',1);
INSERT INTO "sqlite_sequence" VALUES('reports_proposal',1);
INSERT INTO "sqlite_sequence" VALUES('reports_event',2);
INSERT INTO "sqlite_sequence" VALUES('datasets_erasurecount',1);
INSERT INTO "sqlite_sequence" VALUES('reports_erasure',1);
INSERT INTO "sqlite_sequence" VALUES('reports_modelsuggestion',1);
INSERT INTO "sqlite_sequence" VALUES('reports_modelrequest',1);
INSERT INTO "sqlite_sequence" VALUES('agents_token',1);
INSERT INTO "sqlite_sequence" VALUES('citations_check',1);
INSERT INTO "sqlite_sequence" VALUES('citations_check_drafts',1);
INSERT INTO "sqlite_sequence" VALUES('reports_sighting',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_user_user_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('ledger_sealedreading',2);
INSERT INTO "sqlite_sequence" VALUES('ledger_dispute',1);
INSERT INTO "sqlite_sequence" VALUES('ledger_upkeep',1);
INSERT INTO "sqlite_sequence" VALUES('ledger_erasurerequest',1);
INSERT INTO "sqlite_sequence" VALUES('nodebb_bridge_delivery',2);
INSERT INTO "sqlite_sequence" VALUES('nodebb_bridge_deliverystep',6);
INSERT INTO "sqlite_sequence" VALUES('nodebb_bridge_lostsend',1);
INSERT INTO "sqlite_sequence" VALUES('datasets_copy',1);
INSERT INTO "sqlite_sequence" VALUES('datasets_releaseerasure',1);
INSERT INTO "sqlite_sequence" VALUES('nodebb_plugin_look',2);
INSERT INTO "sqlite_sequence" VALUES('nodebb_bridge_disappearance',1);
INSERT INTO "sqlite_sequence" VALUES('datasets_releaserequest',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_signinlink',1);
COMMIT;
CREATE VIRTUAL TABLE search_index USING fts5(terms, content=reports_searchentry, content_rowid=id, tokenize=ascii, detail=none, columnsize=0);
INSERT INTO search_index (search_index) VALUES ('rebuild');
